#include "load/image.h"

#include <sys/param.h>
#include <sys/stat.h>

#include <stdlib.h>
#include <unistd.h>

#include "load/inputs.h"
#include "proto/error.h"
#include "proto/system.h"

/*
 * The file is a header; some fields, each its length and its bytes; and the dictionary's arrays
 * and blocks. All numbers are as this machine has them.
 */

enum field { KEY, INPUTS, NOTES, LANGUAGE, DIGEST, SKIPPED, COMMON, USUAL_CASE, LETTERS, FIELDS };

/* A part is hashed in pieces, each as soon as it is read, while it is in the processor's cache. */
enum { PIECE_BYTES = 256 << 10 };

struct header {
	uint64_t checksums[IMAGE_PARTS];
	uint32_t sizes[IMAGE_PARTS];
};

/* One part of the file, on its way into memory. */
struct part {
	int fd;
	off_t offset;
	size_t size;
	uint64_t checksum;
	void *bytes;
};

static uint64_t
add_to_checksum(uint64_t checksum, const char *piece, size_t size)
{
	const uint64_t both[] = { checksum, XXH3_64bits(piece, size) };

	return XXH3_64bits(both, sizeof(both));
}

/* ---- Writing ---- */

static uint64_t
checksum_of(struct text part)
{
	uint64_t checksum = 0;

	for (size_t at = 0; at < part.length; at += PIECE_BYTES)
		checksum =
		    add_to_checksum(checksum, part.at + at, MIN(part.length - at, PIECE_BYTES));
	return checksum;
}

static struct text
block_as_text(const void *block, size_t size)
{
	return size > 0 ? (struct text){ block, size } : TEXT("");
}

static void
write_fields(struct buffer *head, const struct image_labels *labels, const struct dict *dict)
{
	const struct alphabet *alphabet = &dict->trie.alphabet;
	char skipped[NUMBER_BYTES_MAX], common[NUMBER_BYTES_MAX];
	const char *skipped_end = number_write(skipped, dict->skipped);
	const char *common_end = number_write(common, dict->common);
	const struct text fields[FIELDS] = {
		[KEY] = labels->key,
		[INPUTS] = labels->inputs,
		[NOTES] = labels->notes,
		[LANGUAGE] = text_of(dict->folding.language->name),
		[DIGEST] = text_of(dict->digest),
		[SKIPPED] = { skipped, (size_t)(skipped_end - skipped) },
		[COMMON] = { common, (size_t)(common_end - common) },
		[USUAL_CASE] = dict->usual_case == SPELT_CAPITAL ? TEXT("A") : TEXT("a"),
		[LETTERS] =
		    block_as_text(alphabet->letters, alphabet->count * sizeof(*alphabet->letters)),
	};

	for (size_t i = 0; i < FIELDS; i++) {
		const uint32_t length = (uint32_t)fields[i].length;
		buffer_add(head, block_as_text(&length, sizeof(length)));
		buffer_add(head, fields[i]);
	}
}

bool
image_write(struct text *parts, struct buffer *head, const struct image_labels *labels,
    const struct dict *dict)
{
	const struct trie *trie = &dict->trie;
	struct header header = { .sizes = { 0 } };

	/* This only keeps room for the header, which is filled in last. */
	buffer_add(head, block_as_text(&header, sizeof(header)));
	write_fields(head, labels, dict);
	if (head->failed)
		return false;
	parts[PART_FIELDS] = buffer_text(head);
	parts[PART_NODES] = block_as_text(trie->nodes, trie->size * sizeof(*trie->nodes));
	parts[PART_PARENTS] = block_as_text(trie->parents, trie->size * sizeof(*trie->parents));
	parts[PART_RANKS] = block_as_text(dict->ranks.block, dict->ranks.bytes);
	parts[PART_SPELLINGS] = block_as_text(dict->spellings.block, dict->spellings.bytes);
	parts[PART_DEFINITIONS] = block_as_text(dict->definitions.block, dict->definitions.bytes);
	for (size_t i = 0; i < IMAGE_PARTS; i++) {
		const struct text part =
		    text_after(parts[i], i == PART_FIELDS ? sizeof(header) : 0);
		header.sizes[i] = (uint32_t)part.length;
		header.checksums[i] = checksum_of(part);
	}
	memcpy(head->bytes, &header, sizeof(header));
	return true;
}

/* ---- Checking a trie ---- */

/* Inlined into code that runs only once, a loop would be compiled for size, not for speed. */
#define HOT_LOOP static __attribute__((hot, noinline))

/* A step is a point on the way through a letter's code. Step 0 is between two letters. */
struct step {
	uint32_t allowed;        /* the bits that a node there may have */
	uint32_t after[SYMBOLS]; /* the step that each symbol leads to */
};

/* Checks that the letters are folded, ascending and used, and gives them their codes. */
static bool
check_alphabet(struct alphabet *alphabet)
{
	uint64_t all_uses = 0;

	for (uint32_t i = 0; i < alphabet->count; i++) {
		struct alphabet_letter *letter = &alphabet->letters[i];
		letter->code = 0;
		all_uses += letter->uses;
		if (!letter_is_folded(letter->letter) ||
		    (i > 0 && letter->letter <= letter[-1].letter) || letter->uses == 0)
			return false;
	}
	alphabet_assign_codes(alphabet);
	return alphabet->count > 0 && all_uses <= INT32_MAX;
}

/*
 * Returns the steps of an alphabet, or NULL. Every step but the first has at least two ways on, so
 * there are no more steps than letters.
 */
static struct step *
make_steps(const struct alphabet *alphabet)
{
	struct step *steps = calloc(alphabet->count, sizeof(*steps));
	uint32_t count = 1;

	if (steps == NULL)
		return NULL;
	for (uint32_t i = 0; i < alphabet->count; i++) {
		const code_t code = alphabet->letters[i].code;
		for (uint32_t j = 0, step = 0; j < code_length(code); j++) {
			const uint8_t symbol = code_symbol(code, j);
			steps[step].allowed |=
			    bit32(symbol) | (step == 0 ? NODE_WORD : NODE_INSIDE_LETTER);
			if (j + 1 < code_length(code) && steps[step].after[symbol] == 0)
				steps[step].after[symbol] = count++;
			step = steps[step].after[symbol];
		}
	}
	return steps;
}

/* Counts a node's children. Unlike bits_count(), this lets the compiler use vectors in a loop. */
static uint32_t
count_symbols(uint32_t bits)
{
	bits &= NODE_SYMBOLS;
	bits -= bits >> 1 & 0x55555555;
	bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
	bits = (bits + (bits >> 4)) & 0x0F0F0F0F;
	bits += bits >> 8;
	return (bits + (bits >> 16)) & 0x3F;
}

/*
 * Checks that each node's children come right after those of the node before, that it is a word or
 * has a child, and that it has only allowed bits. It counts the words, and in `marked` the nodes
 * that are inside a letter. The loop has no branch, for speed.
 */
HOT_LOOP bool
check_nodes(struct trie *trie, uint32_t allowed, size_t *marked)
{
	const struct node *nodes = trie->nodes, last = nodes[trie->size - 1];
	uint32_t faults = 0, words = 1, inside = 0;

	for (size_t i = 0, end = trie->size - 1; i < end; i++) {
		const uint32_t set = nodes[i].children;
		faults |= (nodes[i].first + count_symbols(set)) ^ nodes[i + 1].first;
		faults |= (uint32_t)((set & ~NODE_INSIDE_LETTER) == 0) |
		    (uint32_t)(nodes[i].first <= (uint32_t)i);
		faults |= set & ~allowed & ((set & NODE_INSIDE_LETTER) / NODE_INSIDE_LETTER - 1);
		words += set / NODE_WORD;
		inside += (set & NODE_INSIDE_LETTER) / NODE_INSIDE_LETTER;
	}
	trie->words = words;
	*marked = inside;
	return faults == 0 && nodes[TRIE_ROOT].first == 1 &&
	    (nodes[TRIE_ROOT].children & ~NODE_SYMBOLS) == 0 && last.first == trie->size &&
	    last.children == NODE_WORD;
}

/*
 * Checks that each entry of `parents` names a symbol that the parent has. The entries must rise,
 * and there are just as many entries as such symbols, so each one is the right one.
 */
HOT_LOOP bool
check_parents(const struct trie *trie)
{
	const struct node *nodes = trie->nodes;
	const uint32_t *parents = trie->parents;
	uint32_t least = 0, all_there = 1;

	for (size_t node = TRIE_ROOT + 1, size = trie->size; node < size; node++) {
		const uint32_t entry = parents[node];
		if (entry >> SYMBOL_BITS >= node || entry < least)
			return false;
		all_there &= (nodes[entry >> SYMBOL_BITS].children & NODE_SYMBOLS) >>
		    entry % bit32(SYMBOL_BITS);
		least = entry + 1;
	}
	return all_there != 0 && parents[TRIE_ROOT] == 0;
}

/* Checks a node that must be inside a letter, and those below it, and counts them in `seen`. */
static bool
check_inside_letter(
    const struct trie *trie, const struct step *steps, uint32_t node, uint32_t step, size_t *seen)
{
	const struct node at = trie->nodes[node];
	uint32_t child = at.first;

	if ((at.children & NODE_INSIDE_LETTER) == 0 || (at.children & ~steps[step].allowed) != 0)
		return false;
	++*seen;
	for (uint32_t rest = at.children & NODE_SYMBOLS; rest != 0; rest &= rest - 1, child++) {
		const uint32_t after = steps[step].after[bits_lowest(rest)];
		if (after != 0 && !check_inside_letter(trie, steps, child, after, seen))
			return false;
	}
	return true;
}

/* Checks that the nodes that are marked as inside a letter are exactly those that should be. */
HOT_LOOP bool
check_long_codes(const struct trie *trie, const struct step *steps, size_t marked)
{
	const struct node *nodes = trie->nodes;
	uint32_t beginnings = 0;
	size_t seen = 0;

	for (uint32_t symbol = 0; symbol < SYMBOLS; symbol++)
		beginnings |= steps[0].after[symbol] != 0 ? bit32(symbol) : 0;
	if (beginnings == 0)
		return marked == 0;
	for (size_t i = 0, size = trie->size; i < size; i++) {
		if ((nodes[i].children & beginnings) == 0 ||
		    (nodes[i].children & NODE_INSIDE_LETTER) != 0)
			continue;
		for (uint32_t rest = nodes[i].children & beginnings; rest != 0; rest &= rest - 1)
			if (!check_inside_letter(trie, steps,
			        node_child(nodes[i], bits_lowest(rest)),
			        steps[0].after[bits_lowest(rest)], &seen))
				return false;
	}
	return seen == marked;
}

/* Checks that no word is too long. Only nodes deeper than WORD_LETTERS_MAX need a look. */
static bool
check_lengths(const struct trie *trie)
{
	uint32_t node = TRIE_ROOT;

	for (uint32_t depth = 0; depth <= WORD_LETTERS_MAX && node < trie->size; depth++)
		node = trie->nodes[node].first;
	for (; node < trie->size; node++)
		if (alphabet_is_narrow(&trie->alphabet) ||
		    trie_length(trie, node) > WORD_LETTERS_MAX)
			return false;
	return true;
}

/* The order matters: each check relies on those before it to stay inside the arrays. */
static bool
check_arrays(struct trie *trie, const struct step *steps)
{
	size_t marked;

	if (!check_nodes(trie, steps[0].allowed, &marked))
		return false;
	if (!check_parents(trie))
		return false;
	if (!check_long_codes(trie, steps, marked))
		return false;
	return check_lengths(trie);
}

bool
trie_check(struct trie *trie)
{
	if (trie->size < 2 || trie->size >= TRIE_NODES_MAX)
		return false;
	if (!check_alphabet(&trie->alphabet))
		return false;
	struct step *steps = make_steps(&trie->alphabet);
	if (steps == NULL)
		return false;
	const bool ok = check_arrays(trie, steps);
	free(steps);
	return ok;
}

/* ---- Reading ---- */

/* Reads a part into new memory, and checks its checksum. Free `bytes` even if it fails. */
static bool
read_part(struct part *part)
{
	uint64_t checksum = 0;

	if (part->size == 0)
		return part->checksum == 0;
	char *bytes = system_alloc_large(part->size);
	if (bytes == NULL)
		return false;
	part->bytes = bytes;
	for (size_t at = 0; at < part->size; at += PIECE_BYTES) {
		const size_t size = MIN(part->size - at, PIECE_BYTES);
		if (pread(part->fd, bytes + at, size, part->offset + (off_t)at) != (ssize_t)size)
			return false;
		checksum = add_to_checksum(checksum, bytes + at, size);
	}
	return checksum == part->checksum;
}

/* Reads the header, and checks that the sizes of the parts fit the file and each other. */
static bool
find_parts(int fd, struct part *parts)
{
	struct header header;
	struct stat status;
	off_t offset = sizeof(header);

	if (fstat(fd, &status) != 0)
		return false;
	if (pread(fd, &header, sizeof(header), 0) != sizeof(header))
		return false;
	for (size_t i = 0; i < IMAGE_PARTS; i++) {
		parts[i] = (struct part){ fd, offset, header.sizes[i], header.checksums[i], NULL };
		offset += header.sizes[i];
	}
	return offset == status.st_size && parts[PART_NODES].size % sizeof(struct node) == 0 &&
	    parts[PART_NODES].size / sizeof(struct node) * sizeof(uint32_t) ==
	    parts[PART_PARENTS].size;
}

static bool
take_fields(struct text rest, struct text *fields)
{
	uint32_t length;

	for (size_t i = 0; i < FIELDS; i++) {
		if (rest.length < sizeof(length))
			return false;
		memcpy(&length, rest.at, sizeof(length));
		rest = text_after(rest, sizeof(length));
		if (length > rest.length)
			return false;
		fields[i] = text_first(rest, length);
		rest = text_after(rest, length);
	}
	return true;
}

static bool
are_safe_lines(struct text text)
{
	struct text line;

	while (text_split(&text, '\n', &line))
		if (quote_first_unsafe(line) < line.length)
			return false;
	return true;
}

static bool
read_fields(struct dict *dict, const struct text *fields)
{
	struct alphabet *alphabet = &dict->trie.alphabet;
	struct error ignored;
	uint64_t skipped, common;

	if (!are_safe_lines(fields[NOTES]))
		return false;
	if (!language_find(fields[LANGUAGE], &dict->folding.language, &ignored))
		return false;
	if (!text_number(fields[SKIPPED], 0, UINT32_MAX, &skipped))
		return false;
	if (!text_number(fields[COMMON], 0, UINT32_MAX, &common))
		return false;
	if (fields[DIGEST].length != DIGEST_DIGITS ||
	    !text_is_name(fields[DIGEST], "", DIGEST_DIGITS))
		return false;
	alphabet->letters = malloc(fields[LETTERS].length + 1);
	if (alphabet->letters == NULL)
		return false;
	dict->skipped = (size_t)skipped;
	dict->common = (uint32_t)common;
	dict->usual_case = text_equal(fields[USUAL_CASE], TEXT("A")) ? SPELT_CAPITAL : SPELT_SMALL;
	memcpy(dict->digest, fields[DIGEST].at, DIGEST_DIGITS);
	dict->digest[DIGEST_DIGITS] = '\0';
	memcpy(alphabet->letters, fields[LETTERS].at, fields[LETTERS].length);
	alphabet->count = (uint32_t)(fields[LETTERS].length / sizeof(*alphabet->letters));
	return true;
}

/*
 * The large parts are first read, and then checked. Each of those has two halves, which may run at
 * the same time, and this is their context.
 */
struct reading {
	struct dict *dict;
	struct part *parts;
	struct text inputs;
};

static bool
read_nodes(void *context)
{
	const struct reading *reading = context;

	return read_part(&reading->parts[PART_NODES]);
}

static bool
read_other_parts(void *context)
{
	const struct reading *reading = context;

	for (size_t i = PART_PARENTS; i < IMAGE_PARTS; i++)
		if (!read_part(&reading->parts[i]))
			return false;
	return true;
}

static bool
check_trie(void *context)
{
	const struct reading *reading = context;

	return trie_check(&reading->dict->trie);
}

static bool
check_the_rest(void *context)
{
	const struct reading *reading = context;
	struct dict *dict = reading->dict;

	if (!ranks_check(&dict->ranks, dict->trie.size))
		return false;
	if (!word_texts_check(&dict->spellings, " \t\n="))
		return false;
	if (!word_texts_check(&dict->definitions, "\t"))
		return false;
	return inputs_are_unchanged(reading->inputs);
}

/* Gives the memory of the large parts to the dictionary. */
static void
take_parts(struct dict *dict, const struct part *parts)
{
	dict->trie.nodes = parts[PART_NODES].bytes;
	dict->trie.parents = parts[PART_PARENTS].bytes;
	dict->trie.size = (uint32_t)(parts[PART_NODES].size / sizeof(struct node));
	dict->ranks = (struct ranks){ parts[PART_RANKS].bytes, .bytes = parts[PART_RANKS].size };
	dict->spellings =
	    (struct word_texts){ parts[PART_SPELLINGS].bytes, parts[PART_SPELLINGS].size };
	dict->definitions =
	    (struct word_texts){ parts[PART_DEFINITIONS].bytes, parts[PART_DEFINITIONS].size };
}

/* Reads the rest of an image, once its first part is in memory. */
static bool
read_dict(struct dict *dict, struct part *parts, struct text key, run_both_function *run_both,
    struct buffer *notes)
{
	const struct text head = { parts[PART_FIELDS].bytes, parts[PART_FIELDS].size };
	struct text fields[FIELDS];

	if (!take_fields(head, fields))
		return false;
	if (!text_equal(fields[KEY], key))
		return false;
	if (!read_fields(dict, fields))
		return false;

	struct reading reading = { dict, parts, fields[INPUTS] };
	const bool is_read = run_both(read_nodes, read_other_parts, &reading);
	/* Even after a failure, so that dict_free() frees them. */
	take_parts(dict, parts);
	if (!is_read)
		return false;
	if (!run_both(check_trie, check_the_rest, &reading))
		return false;
	buffer_add(notes, fields[NOTES]);
	return true;
}

bool
image_read(
    int fd, struct text key, run_both_function *run_both, struct dict *dict, struct buffer *notes)
{
	struct part parts[IMAGE_PARTS];

	if (!find_parts(fd, parts))
		return false;
	bool ok = read_part(&parts[PART_FIELDS]);
	if (ok)
		ok = read_dict(dict, parts, key, run_both, notes);
	free(parts[PART_FIELDS].bytes);
	return ok;
}
