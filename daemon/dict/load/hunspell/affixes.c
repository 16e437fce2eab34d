#include "dict/load/hunspell/affixes.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "proto/util/quote.h"

enum { FIELDS = 5, FLAG_NUMBER_MAX = UINT16_MAX };

struct parser {
	struct affixes *affixes;
	struct error *error;
	struct text fields[FIELDS]; /* of the line; those that it lacks are empty */
	/* The class that is being read. */
	struct affix_list *class_list;
	flag_t class_flag;
	bool class_crosses;
	uint64_t class_left;
	bool has_alias_count;
};

/* ---- Flags ---- */

/* As Hunspell does, it reads a number up to whatever follows its digits. */
static uint64_t
leading_number(struct text text, uint64_t most)
{
	uint64_t number = 0;
	size_t digits = 0;

	while (digits < text.length && ascii_is_digit(text_byte(text, digits)))
		digits++;
	text_number(text_first(text, digits), 0, most, &number);
	return number;
}

static flag_t
take_unit(const struct affixes *affixes, struct text *rest)
{
	if (rest->length == 0)
		return 0;
	if (affixes->flags_are_runes)
		return (flag_t)text_rune(rest);
	*rest = text_after(*rest, 1);
	return (uint8_t)rest->at[-1];
}

/* 0 for what is no flag. */
static flag_t
take_flag(const struct affixes *affixes, struct text *rest)
{
	struct text number;

	/* A number may be 0, so each is kept as one more. */
	if (affixes->flag_form == FLAGS_NUMBERS && rest->length > 0 &&
	    text_split(rest, ',', &number))
		return (flag_t)leading_number(number, FLAG_NUMBER_MAX) + 1;
	const flag_t first = take_unit(affixes, rest);
	return affixes->flag_form == FLAGS_LONG ? first << 16 | take_unit(affixes, rest) : first;
}

static flag_t
one_flag(const struct affixes *affixes, struct text text)
{
	return take_flag(affixes, &text);
}

static bool
read_spelt_flags(
    const struct affixes *affixes, struct text text, struct arena *arena, struct flags *flags)
{
	flag_t *each = arena_alloc(arena, (text.length + 1) * sizeof(flag_t));

	*flags = (struct flags){ each, 0 };
	while (each != NULL && text.length > 0) {
		each[flags->count] = take_flag(affixes, &text);
		flags->count += each[flags->count] != 0;
	}
	return each != NULL;
}

bool
affixes_read_flags(
    const struct affixes *affixes, struct text text, struct arena *arena, struct flags *flags)
{
	if (affixes->alias_count == 0)
		return read_spelt_flags(affixes, text, arena, flags);
	const uint64_t number = leading_number(text, affixes->alias_count);
	*flags = number > 0 ? affixes->aliases[number - 1] : (struct flags){ NULL, 0 };
	return true;
}

/* ---- Texts ---- */

bool
affixes_case_matters(struct text text)
{
	while (text.length > 0) {
		const int32_t rune = text_rune(&text);
		if (rune < 0x80 ? (uint32_t)rune - 'A' < 26
		                : rune == U'µ' || utf8proc_category(rune) == UTF8PROC_CATEGORY_LU)
			return true;
	}
	return false;
}

bool
affixes_drop_ignored(const struct affixes *affixes, struct text *text, struct arena *arena)
{
	const struct text ignored = affixes->ignored;

	if (ignored.length == 0)
		return true;
	char *copy = arena_alloc(arena, text->length), *end = copy;
	for (struct text rest = *text; copy != NULL && rest.length > 0;) {
		const char *start = rest.at;
		text_rune(&rest);
		if (memmem(ignored.at, ignored.length, start, (size_t)(rest.at - start)) == NULL)
			end = mempcpy(end, start, (size_t)(rest.at - start));
	}
	*text = (struct text){ copy, (size_t)(end - copy) };
	return copy != NULL;
}

bool
affixes_convert(const struct affixes *affixes, struct text word)
{
	for (size_t i = 0; i < word.length; i++)
		if (affixes->begins_converted[text_byte(word, i)] &&
		    word_set_has(&affixes->converted, text_after(word, i)))
			return true;
	return false;
}

static struct text
or_nothing(struct text field)
{
	return text_equal(field, TEXT("0")) ? text_first(field, 0) : field;
}

/* ---- Lines ---- */

static bool
read_condition(struct affix *affix, struct text text, struct arena *arena)
{
	struct character_set *sets = arena_alloc(arena, (text.length + 1) * sizeof(*sets));

	affix->condition = sets;
	while (sets != NULL && text.length > 0) {
		struct character_set *set = &sets[affix->condition_length++];
		*set = (struct character_set){ text_first(text, 0), text_skip(&text, TEXT(".")) };
		if (set->negated)
			continue;
		if (text_skip(&text, TEXT("["))) {
			set->negated = text_skip(&text, TEXT("^"));
			text_split(&text, ']', &set->characters);
		} else {
			text_rune(&text);
			set->characters.length = (size_t)(text.at - set->characters.at);
		}
	}
	return sets != NULL;
}

/* Makes room for one more of an array that has grown only so. */
static void *
lengthen(void *array, size_t count, size_t size)
{
	return (count & (count - 1)) == 0 ? reallocarray(array, 2 * count + 1, size) : array;
}

/* "SFX flag strip add[/flags] [condition]" */
static bool
read_affix(struct parser *parser)
{
	struct affix_list *list = parser->class_list;
	struct affixes *affixes = parser->affixes;
	struct affix affix = { parser->class_flag, or_nothing(parser->fields[2]),
		.crosses = parser->class_crosses };
	struct text flags = parser->fields[3];

	if (flags.length == 0 || one_flag(affixes, parser->fields[1]) != affix.flag)
		return FAIL(parser->error, ERROR_DICT,
		    "a class of affixes has fewer rules than its first line says");
	parser->class_left--;
	text_split(&flags, '/', &affix.add);
	affix.add = or_nothing(affix.add);
	struct affix *each = lengthen(list->each, list->count, sizeof(affix));
	list->each = each != NULL ? each : list->each;
	if (each == NULL ||
	    !affixes_read_flags(affixes, flags, &affixes->memory, &affix.continuation) ||
	    !affixes_drop_ignored(affixes, &affix.add, &affixes->memory) ||
	    !read_condition(&affix, parser->fields[4], &affixes->memory))
		return FAIL_NO_MEMORY(parser->error);
	each[list->count++] = affix;
	return true;
}

/* "SFX flag Y|N count" */
static bool
begin_class(struct parser *parser)
{
	parser->class_list = parser->fields[0].at[0] == 'P' ? &parser->affixes->prefixes
	                                                    : &parser->affixes->suffixes;
	parser->class_flag = one_flag(parser->affixes, parser->fields[1]);
	parser->class_crosses = text_equal(parser->fields[2], TEXT("Y"));
	parser->class_left = leading_number(parser->fields[3], UINT32_MAX);
	return (parser->fields[3].length > 0 && ascii_is_digit(text_byte(parser->fields[3], 0))) ||
	    FAIL(parser->error, ERROR_DICT,
	        "a class of affixes has more rules than its first line says");
}

/* The first AF line gives only their number. */
static bool
read_alias(struct parser *parser)
{
	struct affixes *affixes = parser->affixes;

	if (!parser->has_alias_count) {
		parser->has_alias_count = true;
		return true;
	}
	struct flags *aliases = lengthen(affixes->aliases, affixes->alias_count, sizeof(*aliases));
	affixes->aliases = aliases != NULL ? aliases : affixes->aliases;
	return (aliases != NULL &&
	           read_spelt_flags(affixes, parser->fields[1], &affixes->memory,
	               &aliases[affixes->alias_count++])) ||
	    FAIL_NO_MEMORY(parser->error);
}

/* These hold for the whole file, wherever they stand. */
static bool
read_setting(struct parser *parser)
{
	struct affixes *affixes = parser->affixes;
	const struct text key = parser->fields[0], value = parser->fields[1];

	if (text_equal(key, TEXT("FLAG"))) {
		affixes->flag_form = text_is(value, "long") ? FLAGS_LONG
		    : text_is(value, "num")                 ? FLAGS_NUMBERS
		                                            : FLAGS_SHORT;
		affixes->flags_are_runes |= text_is(value, "UTF-8");
	}
	if (text_equal(key, TEXT("ICONV")) && parser->fields[2].length > 0 &&
	    !text_equal(value, parser->fields[2]) && !text_is_digits(value)) {
		word_set_add_prefix(&affixes->converted, value);
		affixes->begins_converted[text_byte(value, 0)] = true;
	}
	affixes->full_strip |= text_equal(key, TEXT("FULLSTRIP"));
	affixes->forbids_warned |= text_equal(key, TEXT("FORBIDWARN"));
	affixes->complex_prefixes |= text_equal(key, TEXT("COMPLEXPREFIXES"));
	affixes->ignored = text_equal(key, TEXT("IGNORE")) ? value : affixes->ignored;
	return true;
}

static bool
read_rule(struct parser *parser)
{
	static const char *const marks[MARKS + 1] = { "NEEDAFFIX", "ONLYINCOMPOUND", "CIRCUMFIX",
		"FORBIDDENWORD", "WARN", [MARKS + MARK_NEEDS_AFFIX] = "PSEUDOROOT" };
	struct affixes *affixes = parser->affixes;
	const struct text key = parser->fields[0];
	const int mark = text_choice(key, marks, COUNT_OF(marks));

	if (parser->class_left > 0)
		return read_affix(parser);
	if (text_equal(key, TEXT("PFX")) || text_equal(key, TEXT("SFX")))
		return begin_class(parser);
	if (mark >= 0)
		affixes->marks[mark % MARKS] = one_flag(affixes, parser->fields[1]);
	return !text_equal(key, TEXT("AF")) || read_alias(parser);
}

static bool
read_lines(struct parser *parser, struct text text, bool (*read)(struct parser *parser))
{
	struct text line;

	for (size_t number = 1; text_line(&text, &line); number++) {
		for (size_t i = 0; i < FIELDS; i++)
			if (!text_token(&line, &parser->fields[i]))
				parser->fields[i] = TEXT("");
		if (parser->fields[0].length > 0 && parser->fields[0].at[0] != '#' &&
		    !read(parser)) {
			error_prefix(parser->error, "line %zu", number);
			return false;
		}
	}
	return parser->class_left == 0 ||
	    FAIL(parser->error, ERROR_DICT, "it is cut off in a class of affixes");
}

/* ---- Once all are read ---- */

/* Italian has tens of millions of forms such as dell'anno, and German's LehrerIn is no word in
 * capitals. */
static bool
makes_words(const struct affix *affix, bool is_prefix, struct folding folding)
{
	char bytes[WORD_BYTES_MAX] = "a";
	struct word word;

	/* An article before an apostrophe is no part of a word, even where those are closed up. */
	folding.join &= !is_prefix;
	folding.table = NULL;
	if (affix->add.length + 2 > sizeof(bytes) || affixes_case_matters(affix->add))
		return false;
	*(char *)mempcpy(bytes + 1, affix->add.at, affix->add.length) = 'a';
	return (!is_prefix && affix->continuation.count > 0) ||
	    fold_word(folding, (struct text){ bytes, affix->add.length + 2 }, &word) == FOLD_OK;
}

static int
edge_byte_of(const struct affix *affix, bool is_prefix)
{
	struct text edge = affix->strip, rest;

	if (edge.length == 0 && affix->condition_length > 0) {
		const struct character_set *set =
		    &affix->condition[is_prefix ? 0 : affix->condition_length - 1];
		rest = set->characters;
		if (!set->negated && rest.length > 0 && text_rune(&rest) >= 0 && rest.length == 0)
			edge = set->characters;
	}
	return edge.length > 0 ? text_byte(edge, is_prefix ? 0 : edge.length - 1) : -1;
}

static int
compare_flags(const void *a, const void *b)
{
	const flag_t first = ((const struct affix *)a)->flag,
	             second = ((const struct affix *)b)->flag;

	return (first > second) - (first < second);
}

static void
finish_list(struct affixes *affixes, struct affix_list *list, struct folding folding)
{
	const bool is_prefix = list == &affixes->prefixes;
	size_t kept = 0;

	for (size_t i = 0; i < list->count; i++) {
		struct affix affix = list->each[i];
		affix.needs_affix =
		    flags_have(affix.continuation, affixes->marks[MARK_NEEDS_AFFIX]);
		affix.is_circumfix = flags_have(affix.continuation, affixes->marks[MARK_CIRCUMFIX]);
		affix.edge_byte = edge_byte_of(&affix, is_prefix);
		if (!flags_have(affix.continuation, affixes->marks[MARK_ONLY_IN_COMPOUND]) &&
		    makes_words(&affix, is_prefix, folding))
			list->each[kept++] = affix;
	}
	list->count = kept;
	if (kept > 0)
		qsort(list->each, kept, sizeof(*list->each), compare_flags);
}

bool
affixes_parse(
    struct affixes *affixes, struct text text, struct folding folding, struct error *error)
{
	struct parser parser = { affixes, .error = error };

	affixes->flags_are_runes = affixes->was_converted;
	if (!read_lines(&parser, text, read_setting) || !read_lines(&parser, text, read_rule))
		return false;
	finish_list(affixes, &affixes->prefixes, folding);
	finish_list(affixes, &affixes->suffixes, folding);
	return word_set_finish(&affixes->converted) || FAIL_NO_MEMORY(error);
}

void
affixes_free(struct affixes *affixes)
{
	free(affixes->prefixes.each);
	free(affixes->suffixes.each);
	free(affixes->aliases);
	word_set_free(&affixes->converted);
	arena_free(&affixes->memory);
}

/* How many have a smaller flag. */
static size_t
count_below(struct affix_list list, uint64_t flag)
{
	size_t low = 0, high = list.count;

	while (low < high)
		if (list.each[(low + high) / 2].flag < flag)
			low = (low + high) / 2 + 1;
		else
			high = (low + high) / 2;
	return low;
}

struct affix_list
affixes_of(struct affix_list all, flag_t flag)
{
	const size_t first = count_below(all, flag);

	if (first == all.count || all.each[first].flag != flag)
		return (struct affix_list){ NULL, 0 };
	return (
	    struct affix_list){ all.each + first, count_below(all, (uint64_t)flag + 1) - first };
}
