#include "dict/load/fold_pairs.h"

#include <stdlib.h>
#include <xxhash.h>

#include "proto/files/decode.h"
#include "proto/util/quote.h"

/* A mark may be folded by itself, under any language. */
static bool
fold_side(struct folding folding, struct text text, struct word *word)
{
	struct text rest = text;
	const int32_t first = text.length > 0 ? text_rune(&rest) : -1;

	*word = (struct word){ { (letter_t)first }, text.length > 0 };
	return text.length == 0 ||
	    (rest.length == 0 && first > 0 && letter_combines((letter_t)first)) ||
	    fold_word(folding, text, word) == FOLD_OK;
}

/* A pair that the language already folds so is left with no letter. */
static bool
read_pair(struct fold_pair *pair, struct folding folding, struct text line, struct error *error)
{
	const size_t end = text_span_until(line, TEXT(":=, \t"));
	const struct text left = text_first(line, end);
	struct text right = decode_trim(text_after(line, end));
	struct word from, with_accents, to;

	if (right.length > 0 && text_has(TEXT(":=,"), right.at[0]))
		right = decode_trim(text_after(right, 1));
	if (end == line.length || !fold_side(folding, left, &from) ||
	    !fold_side(folding, right, &to) ||
	    !fold_side((struct folding){ folding.language, .accents = ACCENTS_KEEP }, left,
	        &with_accents) ||
	    from.length == 0 || to.length > FOLD_TO_MAX)
		return FAIL(error, ERROR_USAGE,
		    "%s is not a pair; write a letter, a colon, and up to %d letters or none, as in Ё:Е",
		    quote(line).text, FOLD_TO_MAX);
	*pair =
	    (struct fold_pair){ word_equal(&from, &to) ? 0 : from.letters[0], .length = to.length };
	memcpy(pair->to, to.letters, to.length * sizeof(letter_t));
	if (pair->from != 0 && !word_equal(&from, &with_accents))
		return FAIL(error, ERROR_USAGE,
		    "%s: lang=%s has changed that letter already; add accents=keep",
		    quote(line).text, folding.language->name);
	return pair->from == 0 || from.length == 1 ||
	    FAIL(error, ERROR_USAGE, "%s: only one letter can stand before the colon",
	        quote(line).text);
}

static int
compare_pairs(const void *a, const void *b)
{
	return (int)((const struct fold_pair *)a)->from - (int)((const struct fold_pair *)b)->from;
}

static bool
refuse_letter(letter_t letter, const char *fault, struct error *error)
{
	char bytes[4];

	return FAIL(error, ERROR_USAGE, "%s %s",
	    quote((struct text){ bytes, (size_t)(letters_write(bytes, &letter, 1) - bytes) }).text,
	    fault);
}

/* Boards and words are printed folded and may be sent again, so a second folding must do nothing.
 */
static bool
check_table(const struct fold_table *table, struct error *error)
{
	for (const struct fold_pair *pair = table->pairs; pair < table->pairs + table->count;
	     pair++) {
		if (pair > table->pairs && pair[-1].from == pair->from &&
		    memcmp(pair - 1, pair, sizeof(*pair)) != 0)
			return refuse_letter(pair->from, "is folded in two ways; keep one", error);
		for (uint32_t i = 0; i < pair->length; i++)
			if (fold_table_find(table, pair->to[i]) != NULL)
				return refuse_letter(pair->to[i],
				    "is on both sides of the pairs; write what it finally becomes",
				    error);
	}
	return true;
}

static bool
fill_table(
    struct fold_table *table, struct folding folding, struct lines lines, struct error *error)
{
	struct text line;

	if (!lines_next(&lines, &line))
		return FAIL(
		    error, ERROR_USAGE, "it has no pair; write one on each line, as in Ё:Е");
	do {
		if (!read_pair(&table->pairs[table->count], folding, line, error))
			return false;
		table->count += table->pairs[table->count].from != 0;
	} while (lines_next(&lines, &line));
	qsort(table->pairs, table->count, sizeof(struct fold_pair), compare_pairs);
	return check_table(table, error);
}

bool
fold_pairs_parse(struct folding *folding, struct text lines, struct error *error)
{
	struct fold_table *table = calloc(
	    1, sizeof(*table) + decode_line_of(lines, lines.length) * sizeof(struct fold_pair));

	if (table == NULL)
		return FAIL_NO_MEMORY(error);
	if (!fill_table(table, (struct folding){ folding->language, .accents = folding->accents },
	        (struct lines){ lines, 0 }, error)) {
		free(table);
		return false;
	}
	folding->table = table;
	folding->table_hash = XXH32(table->pairs, table->count * sizeof(struct fold_pair), 0);
	return true;
}

bool
fold_pairs_load(
    struct folding *folding, const char *option, struct inputs *inputs, struct error *error)
{
	const bool is_file = strchr(option, ':') == NULL || strchr(option, '/') != NULL;
	struct buffer contents = { 0 };

	for (const char *at = option; !is_file && *at != '\0'; at++)
		buffer_add_byte(&contents, (char)(*at == '+' ? '\n' : *at));
	bool ok = !is_file || inputs_read(inputs, option, &contents, NULL, error);
	if (ok &&
	    !(decode_file(&contents, &(struct encoding){ .name = NULL }, error) &&
	        fold_pairs_parse(folding, buffer_text(&contents), error))) {
		error_prefix(error, "fold=%s", quote_name(option).text);
		ok = false;
	}
	buffer_free(&contents);
	return ok;
}
