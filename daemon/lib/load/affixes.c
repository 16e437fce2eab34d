#include "load/affixes.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "proto/error.h"
#include "proto/system.h"

/* What one character of a condition matches. "." is the empty set, negated. */
struct character_set {
	struct text characters;
	bool negated;
};

/* One rule: if a word meets the condition, it loses `strip` and gains `add`. */
struct affix {
	flag_t flag;
	struct text strip, add;
	const struct character_set *condition; /* on the word's start or end, in reading order */
	uint32_t condition_length;
	int edge_byte;             /* a quick test: the word's first or last byte; or -1 */
	struct flags continuation; /* the flags that the form then has */
	bool crosses;              /* it may go with an affix at the other end */
	bool needs_affix, is_circumfix;
};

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

/* Reads the digits that a text begins with, as Hunspell does. It gives 0 if that fails. */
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
take_flag_character(const struct affixes *affixes, struct text *rest)
{
	if (rest->length == 0)
		return 0;
	if (affixes->flags_are_runes)
		return (flag_t)text_rune(rest);
	*rest = text_after(*rest, 1);
	return (uint8_t)rest->at[-1];
}

/* Takes one flag, in the form that FLAG has chosen. It returns 0 if there is none. */
static flag_t
take_flag(const struct affixes *affixes, struct text *rest)
{
	struct text number = { NULL, 0 };

	if (rest->length == 0)
		return 0;
	if (affixes->flag_form == FLAGS_NUMBERS) {
		text_split(rest, ',', &number);
		/* A number may be 0, so each is kept as one more. */
		return (flag_t)leading_number(number, FLAG_NUMBER_MAX) + 1;
	}
	const flag_t first = take_flag_character(affixes, rest);
	if (affixes->flag_form != FLAGS_LONG)
		return first;
	return first << 16 | take_flag_character(affixes, rest);
}

static flag_t
one_flag(const struct affixes *affixes, struct text text)
{
	return take_flag(affixes, &text);
}

/* Reads flags that are written out, and not as the number of an alias. */
static bool
read_spelt_flags(
    const struct affixes *affixes, struct text text, struct arena *arena, struct flags *flags)
{
	flag_t *each = arena_alloc(arena, (text.length + 1) * sizeof(flag_t));

	*flags = (struct flags){ each, 0 };
	if (each == NULL)
		return false;
	while (text.length > 0) {
		const flag_t flag = take_flag(affixes, &text);
		if (flag != 0)
			each[flags->count++] = flag;
	}
	return true;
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
		if (rune >= 'A' && rune <= 'Z')
			return true;
		if (rune >= 0x80 &&
		    (rune == U'µ' || utf8proc_category(rune) == UTF8PROC_CATEGORY_LU))
			return true;
	}
	return false;
}

bool
affixes_drop_ignored(const struct affixes *affixes, struct text *text, struct arena *arena)
{
	const struct text ignored = affixes->ignored;

	if (ignored.length == 0 || text->at == NULL)
		return true;
	char *copy = arena_alloc(arena, text->length), *end = copy;
	if (copy == NULL)
		return false;
	for (struct text rest = *text; rest.length > 0;) {
		const struct text before = rest;
		text_rune(&rest);
		const struct text character = text_first(before, before.length - rest.length);
		if (text_find(ignored, character) == ignored.length)
			end = text_put(end, character);
	}
	*text = (struct text){ copy, (size_t)(end - copy) };
	return true;
}

bool
affixes_would_convert(const struct affixes *affixes, struct text word)
{
	for (size_t i = 0; i < word.length; i++)
		if (affixes->begins_converted[text_byte(word, i)] &&
		    word_set_has(&affixes->converted, text_after(word, i)))
			return true;
	return false;
}

/* ---- Reading the file ---- */

/* In a rule, "0" stands for no text. */
static struct text
empty_if_zero(struct text field)
{
	return text_equal(field, TEXT("0")) ? text_first(field, 0) : field;
}

/* Reads a condition such as "[^aeiou]y". It fails if there is no memory. */
static bool
read_condition(struct affix *affix, struct text text, struct arena *arena)
{
	struct character_set *sets = arena_alloc(arena, (text.length + 1) * sizeof(*sets));

	if (sets == NULL)
		return false;
	affix->condition = sets;
	while (text.length > 0) {
		struct character_set *set = &sets[affix->condition_length++];
		*set = (struct character_set){ text_first(text, 0), false };
		if (text_skip(&text, TEXT("."))) {
			set->negated = true;
		} else if (text_skip(&text, TEXT("["))) {
			set->negated = text_skip(&text, TEXT("^"));
			text_split(&text, ']', &set->characters);
		} else {
			text_rune(&text);
			set->characters.length = (size_t)(text.at - set->characters.at);
		}
	}
	return true;
}

/*
 * Makes room for one more element, and returns the array; or NULL. The array must have grown only
 * through this function, so that it is full when its count is a power of two.
 */
static void *
extend_array(void *array, size_t count, size_t size)
{
	if ((count & (count - 1)) != 0)
		return array;
	return reallocarray(array, 2 * count + 1, size);
}

/* Reads one rule of a class: "SFX flag strip add[/flags] [condition]". */
static bool
read_affix(struct parser *parser)
{
	struct affix_list *list = parser->class_list;
	struct affixes *affixes = parser->affixes;
	struct affix affix = { parser->class_flag, empty_if_zero(parser->fields[2]),
		.crosses = parser->class_crosses };
	struct text flags = parser->fields[3];

	if (flags.length == 0 || one_flag(affixes, parser->fields[1]) != affix.flag)
		return FAIL(parser->error, ERROR_DICT,
		    "a class of affixes has fewer rules than its first line says");
	parser->class_left--;
	text_split(&flags, '/', &affix.add);
	affix.add = empty_if_zero(affix.add);
	struct affix *each = extend_array(list->each, list->count, sizeof(affix));
	if (each == NULL)
		return FAIL_NO_MEMORY(parser->error);
	list->each = each;
	if (!affixes_read_flags(affixes, flags, &affixes->memory, &affix.continuation))
		return FAIL_NO_MEMORY(parser->error);
	if (!affixes_drop_ignored(affixes, &affix.add, &affixes->memory))
		return FAIL_NO_MEMORY(parser->error);
	if (!read_condition(&affix, parser->fields[4], &affixes->memory))
		return FAIL_NO_MEMORY(parser->error);
	each[list->count++] = affix;
	return true;
}

/* Reads the first line of a class: "SFX flag Y|N count". */
static bool
begin_class(struct parser *parser)
{
	parser->class_list = parser->fields[0].at[0] == 'P' ? &parser->affixes->prefixes
	                                                    : &parser->affixes->suffixes;
	parser->class_flag = one_flag(parser->affixes, parser->fields[1]);
	parser->class_crosses = text_equal(parser->fields[2], TEXT("Y"));
	parser->class_left = leading_number(parser->fields[3], UINT32_MAX);
	if (parser->fields[3].length == 0 || !ascii_is_digit(text_byte(parser->fields[3], 0)))
		return FAIL(parser->error, ERROR_DICT,
		    "a class of affixes has more rules than its first line says");
	return true;
}

/* Reads "AF flags". The first such line gives only the number of aliases. */
static bool
read_alias(struct parser *parser)
{
	struct affixes *affixes = parser->affixes;

	if (!parser->has_alias_count) {
		parser->has_alias_count = true;
		return true;
	}
	struct flags *aliases =
	    extend_array(affixes->aliases, affixes->alias_count, sizeof(*aliases));
	if (aliases == NULL)
		return FAIL_NO_MEMORY(parser->error);
	affixes->aliases = aliases;
	struct flags *alias = &aliases[affixes->alias_count++];
	if (!read_spelt_flags(affixes, parser->fields[1], &affixes->memory, alias))
		return FAIL_NO_MEMORY(parser->error);
	return true;
}

/* The first pass reads the settings, as they apply to the whole file wherever they stand. */
static bool
read_setting(struct parser *parser)
{
	struct affixes *affixes = parser->affixes;
	const struct text key = parser->fields[0], value = parser->fields[1];

	if (text_equal(key, TEXT("FLAG"))) {
		if (text_is(value, "long"))
			affixes->flag_form = FLAGS_LONG;
		else if (text_is(value, "num"))
			affixes->flag_form = FLAGS_NUMBERS;
		else
			affixes->flag_form = FLAGS_SHORT;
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
	if (text_equal(key, TEXT("IGNORE")))
		affixes->ignored = value;
	return true;
}

/* The second pass reads the lines that have flags. */
static bool
read_rule(struct parser *parser)
{
	static const char *const marks[MARKS] = {
		[MARK_NEEDS_AFFIX] = "NEEDAFFIX",
		[MARK_ONLY_IN_COMPOUND] = "ONLYINCOMPOUND",
		[MARK_CIRCUMFIX] = "CIRCUMFIX",
		[MARK_FORBIDDEN] = "FORBIDDENWORD",
		[MARK_WARN] = "WARN",
	};
	struct affixes *affixes = parser->affixes;
	const struct text key = parser->fields[0];

	if (parser->class_left > 0)
		return read_affix(parser);
	if (text_equal(key, TEXT("PFX")) || text_equal(key, TEXT("SFX")))
		return begin_class(parser);
	if (text_equal(key, TEXT("AF")))
		return read_alias(parser);
	/* PSEUDOROOT is another name for NEEDAFFIX. */
	const int mark =
	    text_is(key, "PSEUDOROOT") ? MARK_NEEDS_AFFIX : text_choice(key, marks, MARKS);
	if (mark >= 0)
		affixes->marks[mark] = one_flag(affixes, parser->fields[1]);
	return true;
}

/* Makes one pass over the file: splits each line into fields, and calls `read`. */
static bool
read_lines(struct parser *parser, struct text text, bool (*read)(struct parser *parser))
{
	struct text line;

	for (size_t number = 1; text_line(&text, &line); number++) {
		for (size_t i = 0; i < FIELDS; i++)
			if (!text_token(&line, &parser->fields[i]))
				parser->fields[i] = TEXT("");
		if (parser->fields[0].length == 0 || parser->fields[0].at[0] == '#')
			continue;
		if (!read(parser)) {
			error_prefix(parser->error, "line %zu", number);
			return false;
		}
	}
	if (parser->class_left > 0)
		return FAIL(parser->error, ERROR_DICT, "it is cut off in a class of affixes");
	return true;
}

/*
 * Whether any form with this affix can be a word. Dropping the others early saves much time:
 * Italian has tens of millions of forms such as dell'anno. An affix with a capital, as in German's
 * LehrerIn, is dropped too.
 */
static bool
can_make_words(const struct affix *affix, bool is_prefix, struct folding folding)
{
	char bytes[WORD_BYTES_MAX] = "a";
	struct word word;

	/* An article before an apostrophe is no part of a word, even where those are closed up. */
	folding.join &= !is_prefix;
	folding.table = NULL;
	if (affix->add.length + 2 > sizeof(bytes) || affixes_case_matters(affix->add))
		return false;
	/* A later suffix may strip what is wrong with this one. */
	if (!is_prefix && affix->continuation.count > 0)
		return true;
	/* Try it between two letters. */
	memcpy(bytes + 1, affix->add.at, affix->add.length);
	bytes[1 + affix->add.length] = 'a';
	return fold_word(folding, (struct text){ bytes, affix->add.length + 2 }, &word) == FOLD_OK;
}

static bool
is_one_character(struct text text)
{
	if (text.length == 0 || text_rune(&text) < 0)
		return false;
	return text.length == 0;
}

/* The byte that a word must begin with for a prefix, or end with for a suffix; or -1 for any. */
static int
edge_byte_of(const struct affix *affix, bool is_prefix)
{
	struct text edge = affix->strip;

	if (edge.length == 0 && affix->condition_length > 0) {
		const struct character_set *set =
		    &affix->condition[is_prefix ? 0 : affix->condition_length - 1];
		if (!set->negated && is_one_character(set->characters))
			edge = set->characters;
	}
	if (edge.length == 0)
		return -1;
	return text_byte(edge, is_prefix ? 0 : edge.length - 1);
}

static int
compare_flags(const void *a, const void *b)
{
	const flag_t first = ((const struct affix *)a)->flag,
	             second = ((const struct affix *)b)->flag;

	return (first > second) - (first < second);
}

/* Once all marks are known: completes each affix, drops the useless ones, and sorts the rest. */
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
		    can_make_words(&affix, is_prefix, folding))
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
	if (!read_lines(&parser, text, read_setting))
		return false;
	if (!read_lines(&parser, text, read_rule))
		return false;
	finish_list(affixes, &affixes->prefixes, folding);
	finish_list(affixes, &affixes->suffixes, folding);
	if (!word_set_finish(&affixes->converted))
		return FAIL_NO_MEMORY(error);
	return true;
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

/* ---- Making forms ---- */

/* A stem with the suffixes that it has so far. */
struct form {
	const struct affixes *affixes;
	const struct stem *stem;
	const struct form_visitor *visitor;
	const struct affix *inner, *outer; /* its suffixes, or NULL; with one, they are the same */
	const struct affix *needed_prefix; /* whose flags allowed the inner suffix; or NULL */
	struct text text;
};

/* How many affixes have a smaller flag. */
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

/* The affixes of one class. */
static struct affix_list
find_class(struct affix_list all, flag_t flag)
{
	const size_t first = count_below(all, flag);

	if (first == all.count || all.each[first].flag != flag)
		return (struct affix_list){ NULL, 0 };
	const size_t end = count_below(all, (uint64_t)flag + 1);
	return (struct affix_list){ all.each + first, end - first };
}

/* Whether the set matches the character whose UTF-8 runs from `start` to `end`. */
static bool
set_has(const struct character_set *set, const char *start, const char *end)
{
	const struct text characters = set->characters;
	const bool has = end - start == 1
	    ? text_has(characters, *start)
	    : memmem(characters.at, characters.length, start, (size_t)(end - start)) != NULL;

	return has != set->negated;
}

static bool
start_meets_condition(const struct affix *prefix, struct text word)
{
	for (uint32_t i = 0; i < prefix->condition_length; i++) {
		const char *start = word.at;
		if (word.length == 0)
			return false;
		text_rune(&word);
		if (!set_has(&prefix->condition[i], start, word.at))
			return false;
	}
	return true;
}

static void
drop_last_rune(struct text *word)
{
	while (--word->length > 0 && (text_byte(*word, word->length) & 0xC0) == 0x80)
		continue;
}

static bool
end_meets_condition(const struct affixes *affixes, const struct affix *suffix, struct text word)
{
	for (uint32_t i = suffix->condition_length; i-- > 0;) {
		const struct character_set *set = &suffix->condition[i];
		const char *end = word.at + word.length;
		if (word.length == 0)
			return false;
		drop_last_rune(&word);
		if (!set_has(set, word.at + word.length, end))
			return false;
		/*
		 * In Hunspell 1.7, a dot that matches a letter of one byte also takes a longer one
		 * before it. Dictionaries such as the Slovak one were written against that.
		 */
		if (!affixes->was_converted && set->characters.length == 0 && word.length > 0 &&
		    (uint8_t)end[-1] < 0x80 && text_byte(word, word.length - 1) >= 0x80)
			drop_last_rune(&word);
	}
	return true;
}

/* An affix may strip a whole word only under FULLSTRIP, and must not make it too long. */
static bool
lengths_allow(const struct affixes *affixes, const struct affix *affix, struct text word)
{
	if (affix->strip.length + !affixes->full_strip > word.length)
		return false;
	return word.length - affix->strip.length + affix->add.length <= WORD_BYTES_MAX;
}

/*
 * Writes the word with the prefix, into a buffer of WORD_BYTES_MAX. It returns an empty text if the
 * prefix does not apply.
 */
static struct text
apply_prefix(const struct affixes *affixes, const struct affix *prefix, struct text word, char *out)
{
	const size_t kept = word.length - prefix->strip.length;

	if (prefix->edge_byte >= 0 && text_byte(word, 0) != prefix->edge_byte)
		return TEXT("");
	if (!lengths_allow(affixes, prefix, word))
		return TEXT("");
	if (memcmp(word.at, prefix->strip.at, prefix->strip.length) != 0)
		return TEXT("");
	if (!start_meets_condition(prefix, word))
		return TEXT("");
	memcpy(out, prefix->add.at, prefix->add.length);
	memcpy(out + prefix->add.length, word.at + prefix->strip.length, kept);
	return (struct text){ out, kept + prefix->add.length };
}

/* The same for a suffix. */
static struct text
apply_suffix(const struct affixes *affixes, const struct affix *suffix, struct text word, char *out)
{
	const size_t kept = word.length - suffix->strip.length;

	if (suffix->edge_byte >= 0 && text_byte(word, word.length - 1) != suffix->edge_byte)
		return TEXT("");
	if (!lengths_allow(affixes, suffix, word))
		return TEXT("");
	if (memcmp(word.at + kept, suffix->strip.at, suffix->strip.length) != 0)
		return TEXT("");
	if (!end_meets_condition(affixes, suffix, word))
		return TEXT("");
	memcpy(out, word.at, kept);
	memcpy(out + kept, suffix->add.at, suffix->add.length);
	return (struct text){ out, kept + suffix->add.length };
}

/* Whether the form makes a word with that prefix, which may be NULL. */
static bool
allows_prefix(const struct form *form, const struct affix *prefix)
{
	const struct affix *inner = form->inner, *outer = form->outer;

	if (inner == NULL)
		return prefix != NULL && !prefix->needs_affix;
	if (prefix == NULL)
		return form->needed_prefix == NULL && !outer->needs_affix && !inner->is_circumfix &&
		    !outer->is_circumfix;
	if (!prefix->crosses || !outer->crosses || (prefix->needs_affix && outer->needs_affix))
		return false;
	/* If the outer suffix allows the prefix, the inner one need not. */
	if (inner != outer && flags_have(outer->continuation, prefix->flag))
		return form->needed_prefix == NULL && !inner->is_circumfix;
	return inner->crosses && prefix->is_circumfix == inner->is_circumfix;
}

/* Visits the form with a prefix, or with none for NULL, if that makes a word. */
static bool
visit_form(const struct form *form, const struct affix *prefix)
{
	char bytes[WORD_BYTES_MAX];

	if (!allows_prefix(form, prefix))
		return true;
	struct text text = form->text;
	if (prefix != NULL)
		text = apply_prefix(form->affixes, prefix, text, bytes);
	if (text.length == 0)
		return true;
	return form->visitor->visit(form->visitor->context, text);
}

static bool
visit_with_prefixes(const struct form *form, struct flags flags)
{
	for (size_t i = 0; i < flags.count; i++) {
		const struct affix_list class = find_class(form->affixes->prefixes, flags.each[i]);
		for (size_t j = 0; j < class.count; j++)
			if (!visit_form(form, &class.each[j]))
				return false;
	}
	return true;
}

/* Visits a form that has suffixes: by itself, and with each prefix that its parts allow. */
static bool
visit_suffixed(const struct form *form)
{
	if (form->needed_prefix != NULL)
		return visit_form(form, form->needed_prefix);
	if (!visit_form(form, NULL))
		return false;
	if (!visit_with_prefixes(form, form->stem->flags))
		return false;
	if (!visit_with_prefixes(form, form->inner->continuation))
		return false;
	if (form->outer == form->inner)
		return true;
	return visit_with_prefixes(form, form->outer->continuation);
}

/* Visits the form with each suffix that the flags name. It recurses once, for a second suffix. */
static bool
add_suffixes(const struct form *form, struct flags flags)
{
	struct form longer = *form;
	struct affix twin;
	char bytes[WORD_BYTES_MAX];

	for (size_t i = 0; i < flags.count; i++) {
		const struct affix_list class = find_class(form->affixes->suffixes, flags.each[i]);
		for (size_t j = 0; j < class.count; j++) {
			longer.text =
			    apply_suffix(form->affixes, &class.each[j], form->text, bytes);
			if (longer.text.length == 0)
				continue;
			longer.outer = &class.each[j];
			/* A suffix may follow itself, and must then count as two. */
			if (form->inner != NULL && longer.outer == form->inner)
				longer.outer = memcpy(&twin, longer.outer, sizeof(twin));
			longer.inner = form->inner != NULL ? form->inner : longer.outer;
			if (!visit_suffixed(&longer))
				return false;
			if (form->inner != NULL || form->affixes->complex_prefixes)
				continue;
			if (!add_suffixes(&longer, longer.inner->continuation))
				return false;
		}
	}
	return true;
}

bool
affixes_visit_forms(
    const struct affixes *affixes, const struct stem *stem, const struct form_visitor *visitor)
{
	struct form form = { affixes, stem, visitor, .text = stem->text };

	if (!visit_with_prefixes(&form, stem->flags))
		return false;
	if (!add_suffixes(&form, stem->flags))
		return false;
	/* A prefix may allow suffixes that the stem alone does not. */
	for (size_t i = 0; i < stem->flags.count; i++) {
		const struct affix_list class = find_class(affixes->prefixes, stem->flags.each[i]);
		for (size_t j = 0; j < class.count; j++) {
			form.needed_prefix = &class.each[j];
			if (!add_suffixes(&form, class.each[j].continuation))
				return false;
		}
	}
	return true;
}
