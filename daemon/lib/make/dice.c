/* The built-in dice, the reading of other dice from a request or a file, and the bag of letters. */
#include "make/dice.h"

#include <stdlib.h>

#include "proto/error.h"
#include "proto/files/file.h"

/* ---- Dice ---- */

enum { BYTE_EFFORT = 4 };

/* The dice of the boxed games. Reordering dice or faces would change the board of every seed. */
static const struct named built_in_sets[] = {
	{ "1987",
	    "AAEEGN,ABBJOO,ACHOPS,AFFKPS,AOOTTW,CIMOTU,DEILRX,DELRVY,DISTTY,"
	    "EEGHNW,EEINSU,EHRTVW,EIOSST,ELRTTY,HIMN[QU]U,HLNNRZ" },
	{ "classic",
	    "AACIOT,ABILTY,ABJMO[QU],ACDEMP,ACELRS,ADENVZ,AHMORS,BIFORX,DENOSW,"
	    "DKNOTU,EEFHIY,EGINTV,EGKLUY,EHINPS,ELPSTU,GILRUW" },
	{ "big",
	    "AAAFRS,AAEEEE,AAFIRS,ADENNN,AEEEEM,AEEGMU,AEGMNN,AFIRSY,BJK[QU]XZ,"
	    "CCENST,CEIILT,CEILPT,CEIPST,DDHNOT,DHHLOR,DHLNOR,DHLNOR,EIIITT,"
	    "EMOTTT,ENSSSU,FIPRSY,GORRVW,IPRRRY,NOOTUW,OOOTTU" },
	{ "master",
	    "AAAFRS,AAEEEE,AAFIRS,ADENNN,AEEEEM,AEEGMU,AEGMNN,AFIRSY,BJK[QU]XZ,"
	    "CCNSTW,CEIILT,CEILPT,CEIPST,DDLNOR,DHHLOR,DHHNOT,DHLNOR,EIIITT,"
	    "EMOTTT,ENSSSU,FIPRSY,GORRVW,HIPRRY,NOOTUW,OOOTTU" },
	{ "superbig",
	    "AAAFRS,AAEEEE,AAEEOO,AAFIRS,ABDEIO,ADENNN,AEEEEM,AEEGMU,AEGMNN,"
	    "AEILMN,AEINOU,AFIRSY,[AN][ER][HE][IN][QU][TH],BBJKXZ,CCENST,CDDLNN,CEIITT,CEIPST,"
	    "CFGNUY,DDHNOT,DHHLOR,DHHNOW,DHLNOR,EHILRS,EIILST,EILPST,EIO...,"
	    "EMOTTT,ENSSSU,GORRVW,HIRSTV,HOPRST,IPRSYY,JK[QU]WXZ,NOOTUW,OOOTTU" },
};

static const struct named_list built_in = { built_in_sets, COUNT_OF(built_in_sets) };

bool
dice_are_built_in(struct text name)
{
	return named_find(built_in, name) != NULL;
}

bool
dice_find(struct text *spelling, struct text text, struct named_list own, struct error *error)
{
	*spelling = text;
	if (text_has(text, ','))
		return true;
	const struct named *set = named_find(built_in, text);
	if (set == NULL)
		set = named_find(own, text);
	if (set == NULL)
		return named_refuse(
		    "dice", text, built_in, own, "two or more dice, as in AAEEGN,ABBJOO", error);
	*spelling = text_of(set->text);
	return true;
}

/* Takes one face off the front of the text. As on a board, "Qu" is one tile. */
static const struct tile *
read_face(struct text *rest, struct notation_options notation, struct work *work)
{
	if (text_skip(rest, TEXT("Qu")))
		return &tile_qu;
	return tile_of_bare_letter(tile_read(rest, notation.folding, work), notation);
}

static bool
read_die(struct die *die, struct text rest, struct notation_options notation, struct work *work)
{
	*die = (struct die){ WORK_NEW(work, const struct tile *, rest.length), 0 };
	if (die->faces == NULL)
		return false;
	if (!work_spend(work, rest.length * BYTE_EFFORT))
		return false;
	if (rest.length == 0)
		return WORK_FAIL(work, ERROR_USAGE, "it has no faces; remove the spare comma");
	while (rest.length > 0) {
		if (die->count == DIE_FACES_MAX)
			return WORK_FAIL(work, ERROR_LIMIT, "it has too many faces; the most is %d",
			    DIE_FACES_MAX);
		const struct tile *face = read_face(&rest, notation, work);
		if (face == NULL)
			return false;
		die->faces[die->count++] = face;
	}
	return true;
}

static bool
is_built_in_spelling(struct text spelling)
{
	for (size_t i = 0; i < COUNT_OF(built_in_sets); i++)
		if (spelling.at == built_in_sets[i].text)
			return true;
	return false;
}

static uint32_t
count_dice(struct text spelling)
{
	uint32_t count = 1;

	for (size_t i = 0; i < spelling.length; i++)
		count += spelling.at[i] == ',';
	return count;
}

bool
dice_read(struct dice *dice, struct text spelling, uint32_t cells, struct notation_options notation,
    struct work *work)
{
	struct text chosen = spelling, other, item;

	text_split(&spelling, ';', &chosen);
	while (text_split(&spelling, ';', &other))
		chosen = count_dice(other) == cells ? other : chosen;
	if (count_dice(chosen) > DICE_MAX)
		return WORK_FAIL(
		    work, ERROR_LIMIT, "there are too many dice; the most is %d", DICE_MAX);
	/* The built-in dice are English, and another language's folding must not change them. */
	if (is_built_in_spelling(chosen))
		notation.folding = (struct folding){ .language = language_default() };
	*dice = (struct dice){ WORK_NEW(work, struct die, count_dice(chosen)), 0 };
	if (dice->each == NULL)
		return false;
	while (text_split(&chosen, ',', &item))
		if (!read_die(&dice->each[dice->count++], item, notation, work)) {
			if (work->error.code == ERROR_BOARD)
				work->error.code = ERROR_USAGE;
			if (work->error.code == ERROR_USAGE || work->error.code == ERROR_LIMIT)
				error_prefix(&work->error, "die %u", dice->count);
			return false;
		}
	return true;
}

/* ---- Files of dice ---- */

/* A file from the game Tanglet has the 16 dice of a 4x4 board, and then the 25 of a 5x5. */
enum { FILE_MIB_MAX = 1, TANGLET_SMALL = 16, TANGLET_ALL = TANGLET_SMALL + 25 };

#define SEPARATORS TEXT(", \t;")

/* Appends a face, without any quotes, and in brackets if it has several letters. */
static void
add_face(struct buffer *out, struct text face)
{
	if (face.length > 2 && face.at[0] == '"' && face.at[face.length - 1] == '"')
		face = (struct text){ face.at + 1, face.length - 2 };
	text_skip(&face, TEXT("·")); /* Catalan's ·L is the second L of L·L */
	struct text rest = face;
	if (rest.length > 0)
		text_character(&rest);
	buffer_printf(
	    out, rest.length > 0 && face.at[0] != '[' ? "[%.*s]" : "%.*s", TEXT_ARGS(face));
}

/* Appends a line's die. If the line has separators, each piece between them is one face. */
static void
add_die(struct buffer *out, struct text line)
{
	if (text_span_until(line, SEPARATORS) == line.length) {
		buffer_add(out, line);
		return;
	}
	while (line.length > 0) {
		const struct text face = text_first(line, text_span_until(line, SEPARATORS));
		line = text_after(line, face.length + (face.length < line.length));
		if (face.length > 0)
			add_face(out, face);
	}
}

/* Checks that a die can be read. It is not kept, as each request reads it in its own language. */
static bool
check_die(struct text die, struct error *error)
{
	struct notation_options notation = { .bare_q_is_qu = false };
	struct work work = { 0 };
	struct dice dice;

	if (text_has(die, ','))
		return FAIL(error, ERROR_USAGE, "a tile holds a comma");
	if (!language_find(TEXT("none"), &notation.folding.language, error))
		return false;
	work_begin_unlimited(&work);
	const bool ok = dice_read(&dice, die, 0, notation, &work);
	arena_free(&work.arena);
	if (ok)
		return true;
	struct text cause = text_of(work.error.text);
	text_skip(&cause, TEXT("die 1: ")); /* the caller names the line instead */
	return FAIL(error, ERROR_USAGE, "%.*s", TEXT_ARGS(cause));
}

/* Whether the line has only separators, which is how a spreadsheet saves an empty row. */
static bool
is_empty_row(struct text line)
{
	while (line.length > 0 && text_has(SEPARATORS, line.at[0]))
		line = text_after(line, 1);
	return line.length == 0;
}

static bool
add_dice(struct buffer *out, struct text text, struct error *error)
{
	struct lines lines = { text, 0 };
	struct text line;
	size_t count = 0, end_of_small = 0;

	lines_skip_underlined(&lines);
	while (lines_next(&lines, &line)) {
		if (is_empty_row(line))
			continue;
		if (count == TANGLET_SMALL)
			end_of_small = buffer_length(out);
		buffer_add_string(out, count++ > 0 ? "," : "");
		const size_t before = buffer_length(out);
		line_skip_bullet(&line);
		add_die(out, line);
		if (out->failed)
			return FAIL_NO_MEMORY(error);
		if (!check_die(text_after(buffer_text(out), before), error)) {
			error_prefix(error, "line %zu", lines.number);
			return false;
		}
	}
	if (count == TANGLET_ALL)
		out->bytes[out->start + end_of_small] = ';';
	if (count < 2 || count > DICE_MAX)
		return FAIL(error, ERROR_USAGE,
		    "it has %zu dice; put a die on each line, from 2 to %d of them", count,
		    DICE_MAX);
	return true;
}

bool
dice_file_parse(struct buffer *contents, struct buffer *spelling, struct error *error)
{
	struct buffer plain = { 0 };

	if (!decode_file(contents, &(struct encoding){ .name = NULL }, error))
		return false;
	decode_add_plain_spaces(&plain, buffer_text(contents));
	if (plain.failed) {
		buffer_free(&plain);
		return FAIL_NO_MEMORY(error);
	}
	const bool ok = add_dice(spelling, buffer_text(&plain), error);
	buffer_free(&plain);
	return ok;
}

bool
dice_file_read(const char *path, bool only_regular, struct buffer *spelling, struct error *error)
{
	struct buffer contents = { 0 };
	const struct file_limits limits = { FILE_MIB_MAX, only_regular };
	bool ok = file_read(path, limits, &contents, NULL, error);

	if (ok)
		ok = dice_file_parse(&contents, spelling, error);
	buffer_free(&contents);
	if (!ok)
		error_prefix(error, "%s", quote_name(path).text);
	return ok;
}

/* ---- A bag of letters ---- */

enum { LETTER_EFFORT = 30 };

struct bag_letter {
	letter_t letter;
	uint32_t weight; /* once the bag is full, a running total: its own and all before it */
	const struct tile *tile;
};

static int
compare_letters(const void *a, const void *b)
{
	return (int)((const struct bag_letter *)a)->letter -
	    (int)((const struct bag_letter *)b)->letter;
}

static bool
add_alphabet(struct bag *bag, const struct alphabet *alphabet, bool draws_marks, struct work *work)
{
	for (uint32_t i = 0; i < alphabet->count; i++) {
		const struct alphabet_letter *letter = &alphabet->letters[i];
		if (!draws_marks && rune_combines(letter->letter))
			continue;
		bag->letters = work_extend(work, bag->letters, bag->count, sizeof(*bag->letters));
		if (bag->letters == NULL)
			return false;
		if (!work_spend(work, LETTER_EFFORT))
			return false;
		bag->letters[bag->count++] =
		    (struct bag_letter){ letter->letter, letter->uses, NULL };
	}
	return true;
}

/* Sorts the letters, and joins equal ones, which come from a lexicon with several tries. */
static void
merge_duplicates(struct bag *bag)
{
	uint32_t kept = 1;

	qsort(bag->letters, bag->count, sizeof(*bag->letters), compare_letters);
	for (uint32_t i = 1; i < bag->count; i++)
		if (bag->letters[i].letter == bag->letters[kept - 1].letter)
			bag->letters[kept - 1].weight += bag->letters[i].weight;
		else
			bag->letters[kept++] = bag->letters[i];
	bag->count = kept;
}

bool
bag_fill(struct bag *bag, const struct lexicon *lexicon, struct notation_options notation,
    struct work *work)
{
	struct lexicon_parts parts;

	*bag = (struct bag){ .letters = NULL };
	if (!lexicon_parts(lexicon, work, &parts))
		return false;
	for (size_t i = 0; i < parts.count; i++)
		if (!add_alphabet(bag, &parts.each[i].trie->alphabet,
		        notation.folding.language->marks_are_tiles, work))
			return false;
	if (bag->count == 0)
		return WORK_FAIL(work, ERROR_DICT,
		    "the dictionary has no words, and so no letters to draw; "
		    "ADD some, or choose another");
	merge_duplicates(bag);
	for (uint32_t i = 0; i < bag->count; i++) {
		struct bag_letter *letter = &bag->letters[i];
		letter->weight += i > 0 ? letter[-1].weight : 0;
		letter->tile =
		    tile_of_bare_letter(tile_of_letters(&letter->letter, 1, work), notation);
		if (letter->tile == NULL)
			return false;
	}
	return true;
}

/* Reads one item of letters=, such as "E12". */
static bool
read_letter(struct bag_letter *letter, struct text item, struct notation_options notation,
    struct work *work)
{
	const struct tile *tile = NULL;
	struct text digits = item;
	uint64_t weight = 1;

	if (item.length > 0) {
		tile = tile_read(&digits, notation.folding, work);
		if (tile == NULL && work->error.code != ERROR_BOARD)
			return false;
	}
	if (tile == NULL || (digits.length > 0 && !text_number(digits, 0, INT32_MAX, &weight)))
		return WORK_FAIL(work, ERROR_USAGE,
		    "letters must be tiles with their weights, such as E12,T9,[TH]2, not %s",
		    quote(item).text);
	letter->tile = tile_of_bare_letter(tile, notation);
	letter->weight = (uint32_t)weight;
	return true;
}

bool
bag_read(struct bag *bag, struct text list, struct notation_options notation, struct work *work)
{
	struct bag_letter letter = { 0 };
	struct text item;
	uint64_t all = 0;

	*bag = (struct bag){ .letters = NULL };
	while (text_split(&list, ',', &item)) {
		if (!work_spend(work, LETTER_EFFORT))
			return false;
		if (!read_letter(&letter, item, notation, work))
			return false;
		if (letter.weight == 0)
			continue;
		all += letter.weight;
		if (all > UINT32_MAX)
			return WORK_FAIL(work, ERROR_LIMIT,
			    "the weights of letters= add up to over 2^32; use smaller ones");
		bag->letters = work_extend(work, bag->letters, bag->count, sizeof(letter));
		if (bag->letters == NULL)
			return false;
		letter.weight = (uint32_t)all;
		bag->letters[bag->count++] = letter;
	}
	if (all == 0)
		return WORK_FAIL(
		    work, ERROR_USAGE, "every weight of letters= is 0; give some letter more");
	return true;
}

void
bag_write(const struct bag *bag, struct buffer *out)
{
	for (uint32_t i = 0; i < bag->count; i++) {
		const struct bag_letter *letter = &bag->letters[i];
		buffer_add_string(out, i > 0 ? "," : "");
		if (rune_combines(letter->letter))
			tile_write(letter->tile, out);
		else
			buffer_add_rune(out, letter->letter);
		buffer_add_number(out, letter->weight - (i > 0 ? letter[-1].weight : 0));
	}
}

uint32_t
bag_draw(const struct bag *bag, struct random *random)
{
	const uint32_t drawn = random_below(random, bag->letters[bag->count - 1].weight);
	const struct bag_letter *at = bag->letters;

	/* A binary search for the first running total above the number drawn. */
	for (uint32_t count = bag->count; count > 1; count -= count / 2)
		at += at[count / 2 - 1].weight <= drawn ? count / 2 : 0;
	return (uint32_t)(at - bag->letters);
}

const struct tile *
bag_tile(const struct bag *bag, uint32_t index)
{
	return bag->letters[index].tile;
}
