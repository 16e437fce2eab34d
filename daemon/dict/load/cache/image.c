/*
 * The file is a header; some fields, each its length and its bytes; and the dictionary's arrays
 * and blocks. All numbers are as this machine has them.
 */
#include "dict/load/cache/image.h"

#include <sys/stat.h>

#include <stdlib.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/pages.h"
#include "base/thread.h"
#include "dict/load/cache/trie_check.h"
#include "dict/load/inputs.h"
#include "proto/util/quote.h"

enum field { KEY, INPUTS, NOTES, LANGUAGE, DIGEST, SKIPPED, COMMON, USUAL_CASE, LETTERS, FIELDS };

/* A piece is hashed as soon as it is read, while the processor still has it. */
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

static uint64_t
checksum_of(struct text part)
{
	uint64_t checksum = 0;

	for (size_t at = 0; at < part.length; at += PIECE_BYTES)
		checksum = add_to_checksum(checksum, part.at + at,
		    part.length - at < PIECE_BYTES ? part.length - at : PIECE_BYTES);
	return checksum;
}

static struct text
bytes_of(const void *block, size_t size)
{
	return size > 0 ? (struct text){ block, size } : TEXT("");
}

bool
image_write(struct text *parts, struct buffer *head, const struct image_labels *labels,
    const struct dict *dict)
{
	const struct trie *trie = &dict->trie;
	char skipped[NUMBER_BYTES_MAX], common[NUMBER_BYTES_MAX];
	const struct text fields[FIELDS] = { labels->key, labels->inputs, labels->notes,
		text_of(dict->folding.language->name), text_of(dict->digest),
		{ skipped, (size_t)(number_write(skipped, dict->skipped) - skipped) },
		{ common, (size_t)(number_write(common, dict->common) - common) },
		dict->usual_case == SPELT_CAPITAL ? TEXT("A") : TEXT("a"),
		{ (const char *)trie->alphabet.letters,
		    trie->alphabet.count * sizeof(*trie->alphabet.letters) } };
	struct header header = { .sizes = { 0 } };

	buffer_add(head, (struct text){ (const char *)&header, sizeof(header) });
	for (size_t i = 0; i < FIELDS; i++) {
		const uint32_t length = (uint32_t)fields[i].length;
		buffer_add(head, (struct text){ (const char *)&length, sizeof(length) });
		buffer_add(head, fields[i]);
	}
	if (head->failed)
		return false;
	parts[PART_FIELDS] = buffer_text(head);
	parts[PART_NODES] = bytes_of(trie->nodes, trie->size * sizeof(*trie->nodes));
	parts[PART_PARENTS] = bytes_of(trie->parents, trie->size * sizeof(*trie->parents));
	parts[PART_RANKS] = bytes_of(dict->ranks.block, dict->ranks.bytes);
	parts[PART_SPELLINGS] = bytes_of(dict->spellings.block, dict->spellings.bytes);
	parts[PART_DEFINITIONS] = bytes_of(dict->definitions.block, dict->definitions.bytes);
	for (size_t i = 0; i < IMAGE_PARTS; i++) {
		const struct text part =
		    text_after(parts[i], i == PART_FIELDS ? sizeof(header) : 0);
		header.sizes[i] = (uint32_t)part.length;
		header.checksums[i] = checksum_of(part);
	}
	memcpy(head->bytes, &header, sizeof(header));
	return true;
}

static bool
read_part(struct part *part)
{
	char *bytes = part->bytes = part->size > 0 ? pages_alloc(part->size) : NULL;
	uint64_t checksum = 0;

	for (size_t at = 0; bytes != NULL && at < part->size; at += PIECE_BYTES) {
		const size_t size = part->size - at < PIECE_BYTES ? part->size - at : PIECE_BYTES;
		if (pread(part->fd, bytes + at, size, part->offset + (off_t)at) != (ssize_t)size)
			return false;
		checksum = add_to_checksum(checksum, bytes + at, size);
	}
	return (bytes != NULL || part->size == 0) && checksum == part->checksum;
}

static bool
find_parts(int fd, struct part *parts)
{
	struct header header;
	struct stat status;
	off_t offset = sizeof(header);

	if (fstat(fd, &status) != 0 || pread(fd, &header, sizeof(header), 0) != sizeof(header))
		return false;
	for (size_t i = 0; i < IMAGE_PARTS; offset += header.sizes[i++])
		parts[i] = (struct part){ fd, offset, header.sizes[i], header.checksums[i], NULL };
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
is_clean_lines(struct text text)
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

	if (!is_clean_lines(fields[NOTES]) ||
	    !language_find(fields[LANGUAGE], &dict->folding.language, &ignored) ||
	    !text_number(fields[SKIPPED], 0, UINT32_MAX, &skipped) ||
	    !text_number(fields[COMMON], 0, UINT32_MAX, &common) ||
	    fields[DIGEST].length != DIGEST_DIGITS ||
	    !text_is_name(fields[DIGEST], "", DIGEST_DIGITS) ||
	    (alphabet->letters = malloc(fields[LETTERS].length + 1)) == NULL)
		return false;
	dict->skipped = (size_t)skipped;
	dict->common = (uint32_t)common;
	dict->usual_case = text_equal(fields[USUAL_CASE], TEXT("A")) ? SPELT_CAPITAL : SPELT_SMALL;
	*(char *)mempcpy(dict->digest, fields[DIGEST].at, DIGEST_DIGITS) = '\0';
	memcpy(alphabet->letters, fields[LETTERS].at, fields[LETTERS].length);
	alphabet->count = (uint32_t)(fields[LETTERS].length / sizeof(*alphabet->letters));
	return true;
}

/* Two threads share the parts and the inputs. One begins with each, and then helps the other. */
struct reading {
	struct part *parts;
	atomic_size_t next;
	struct text inputs;
	atomic_size_t next_input;
	atomic_bool failed;
};

/* Returns how many it took. */
static size_t
read_parts(struct reading *reading)
{
	size_t taken = 0;

	for (size_t i; !reading->failed && (i = reading->next++) < IMAGE_PARTS; taken++)
		if (!read_part(&reading->parts[i]))
			reading->failed = true;
	return taken;
}

static void *
help_to_read(void *context)
{
	struct reading *reading = context;

	if (!inputs_are_unchanged(reading->inputs, &reading->next_input))
		reading->failed = true;
	read_parts(reading);
	return NULL;
}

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

/* The dictionary takes over the memory of each part, whether or not it is sound. */
static bool
read_if_fresh(struct dict *dict, struct part *parts, struct text inputs)
{
	struct reading reading = { parts, PART_NODES, inputs, 0, false };
	pthread_t thread;
	bool has_thread = thread_start(&thread, "cache", help_to_read, &reading);

	if (!has_thread)
		help_to_read(&reading);
	/* If the other thread has taken none, the checks need not wait for it. */
	if (read_parts(&reading) < IMAGE_PARTS - PART_NODES && has_thread)
		has_thread = pthread_join(thread, NULL) != 0;
	take_parts(dict, parts);
	const bool is_sound = !reading.failed && trie_check(&dict->trie) &&
	    ranks_check(&dict->ranks, dict->trie.size) &&
	    word_texts_check(&dict->spellings, " \t\n=") &&
	    word_texts_check(&dict->definitions, "\t") &&
	    inputs_are_unchanged(inputs, &reading.next_input);
	if (has_thread)
		pthread_join(thread, NULL);
	return is_sound && !reading.failed;
}

bool
image_read(int fd, struct text key, struct dict *dict, struct buffer *notes)
{
	struct part parts[IMAGE_PARTS] = { { .bytes = NULL } }, *head = &parts[PART_FIELDS];
	struct text fields[FIELDS];
	const bool ok = find_parts(fd, parts) && read_part(head) &&
	    take_fields((struct text){ head->bytes, head->size }, fields) &&
	    text_equal(fields[KEY], key) && read_fields(dict, fields) &&
	    read_if_fresh(dict, parts, fields[INPUTS]);

	if (ok)
		buffer_add(notes, fields[NOTES]);
	free(head->bytes);
	return ok;
}
