/* The built-in games, and the reading and writing of each rule's key. */
#include "game/rules.h"

#include <inttypes.h>
#include <stdlib.h>

#include "proto/error.h"
#include "proto/text.h"

/* ---- Lists of named texts ---- */

const struct named *
named_find(struct named_list list, struct text name)
{
	for (size_t i = 0; i < list.count; i++)
		if (text_is(name, list.each[i].name))
			return &list.each[i];
	return NULL;
}

bool
named_add(struct named_list *list, struct text name, struct text text, struct arena *arena)
{
	struct named *longer = arena_alloc(arena, (list->count + 1) * sizeof(*longer));
	const struct named copy = { arena_string(arena, name), arena_string(arena, text) };

	if (longer == NULL || copy.name == NULL || copy.text == NULL)
		return false;
	for (size_t i = 0; i < list->count; i++)
		longer[i] = list->each[i];
	longer[list->count] = copy;
	*list = (struct named_list){ longer, list->count + 1 };
	return true;
}

void
named_write(
    struct buffer *out, struct named_list first, struct named_list second, const char *other)
{
	const size_t named = first.count + second.count, count = named + (other != NULL);

	for (size_t i = 0; i < count; i++) {
		buffer_add_string(out, i == 0 ? "" : i + 1 < count ? ", " : " or ");
		if (i < first.count)
			buffer_add_string(out, first.each[i].name);
		else
			buffer_add_string(
			    out, i < named ? second.each[i - first.count].name : other);
	}
}

bool
named_refuse(const char *key, struct text value, struct named_list first, struct named_list second,
    const char *other, struct error *error)
{
	struct buffer names = { 0 };

	named_write(&names, first, second, other);
	error_format(error, ERROR_USAGE, "%s must be %.500s, not %s", key, buffer_string(&names),
	    quote(value).text);
	buffer_free(&names);
	return false;
}

/* ---- The built-in games ---- */

/* Every preset starts from these keys, and lists only those that differ. */
static const char preset_base[] =
    "min=1 max=255 moves=8 reuse=no wrap=no q=q lookup=yes "
    "points=0,0,1,1,2,3,5,11 values=none shared=keep times=1 directions=all fill=no dice=1987";

static const struct named built_in_presets[] = {
	{ "boggle", "min=3 q=qu shared=cancel" },
	{ "big", "min=4 q=qu shared=cancel dice=big" },
	{ "superbig", "min=4 q=qu shared=cancel points=0,0,0,1,2,3,5,11,18,+2 dice=superbig" },
	{ "algospot", "reuse=yes lookup=no" },
	{ "boj9202", "" },
	{ "leetcode", "moves=4 lookup=no" },
	{ "wordsearch", "moves=line lookup=no" },
	{ "wordhunt", "min=3 points=0,0,100,400,800,1400,+400" },
	{ "party", "min=3 q=qu points=0,0,1,+1 shared=double" },
	{ "ruzzle", "min=2 values=ruzzle points=0,0,0,0,5,10,15,20,25" },
	{ "blitz", "min=2 values=blitz points=0,3,4,6,9,11,14,17,19,22,25,29,32,35,39,42" },
	{ "wordament", "min=3 points=0 times=1,1,1,1,1.5,2,2,2.5 values=wordament" },
	{ "squaredle", "min=4 points=1,+1" },
	{ "strands", "min=4 points=1,+1 fill=yes" },
};
const struct named_list presets = { built_in_presets, COUNT_OF(built_in_presets) };

static const struct value_set value_sets[] = {
	{ "ruzzle",
	    { 1, 4, 4, 2, 1, 4, 3, 4, 1, 10, 5, 1, 3, 1, 1, 4, 10, 1, 1, 1, 2, 4, 4, 8, 4, 10 } },
	{ "blitz",
	    { 1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10 } },
	{ "wordament",
	    { 2, 5, 3, 3, 1, 5, 4, 4, 2, 10, 6, 3, 4, 2, 2, 4, 8, 2, 2, 2, 4, 6, 6, 9, 5, 8 } },
};

/* ---- Keys whose values are lists ---- */

enum { VALUES_MAX = 256, TIMES_MAX = 1000000 };

static bool
read_amount(struct text digits, uint64_t *amount, struct work *work)
{
	if (!text_number(digits, 0, SCORE_MAX, amount))
		return WORK_FAIL(
		    work, ERROR_LIMIT, "%s is more than a score can be, 2^53", quote(digits).text);
	return true;
}

/* The most items that the list can have, up to `most`. Each takes a byte and a comma at least. */
static size_t
room_for_list(struct text list, size_t most)
{
	return list.length / 2 + 1 < most ? list.length / 2 + 1 : most;
}

static bool
read_points(struct points *points, struct text list, struct work *work)
{
	uint64_t *by_length = WORK_NEW(work, uint64_t, room_for_list(list, WORD_LETTERS_MAX));
	struct text item;

	if (by_length == NULL)
		return false;
	*points = (struct points){ .by_length = by_length };
	for (struct text rest = list; text_split(&rest, ',', &item);) {
		if (rest.at == NULL) /* only the last item may be a step */
			points->stepped = text_skip(&item, TEXT("+"));
		if (!text_is_digits(item) ||
		    (!points->stepped && points->count == WORD_LETTERS_MAX))
			return WORK_FAIL(work, ERROR_USAGE,
			    "points must be up to %d numbers, "
			    "such as 0,0,1,1,2 or 0,0,1,+1, not %s",
			    WORD_LETTERS_MAX, quote(list).text);
		if (!read_amount(
		        item, points->stepped ? &points->step : &by_length[points->count], work))
			return false;
		points->count += !points->stepped;
	}
	return true;
}

static void
write_points(const struct points *points, struct buffer *out)
{
	for (uint32_t i = 0; i < points->count; i++)
		buffer_printf(out, "%s%" PRIu64, i > 0 ? "," : "", points->by_length[i]);
	if (points->stepped)
		buffer_printf(out, "%s+%" PRIu64, points->count > 0 ? "," : "", points->step);
}

/* Reads a number with up to two decimals: "1.5" is 150. */
static bool
read_hundredths(struct text text, uint64_t *hundredths)
{
	struct text whole;
	uint64_t decimals = 0;

	if (!text_split(&text, '.', &whole))
		return false;
	if (!text_number(whole, 0, TIMES_MAX, hundredths))
		return false;
	if (text.at != NULL && (text.length > 2 || !text_number(text, 0, 99, &decimals)))
		return false;
	*hundredths = *hundredths * TIMES_ONE + decimals * (text.length == 1 ? 10 : 1);
	return true;
}

static bool
read_times(struct times *times, struct text list, struct work *work)
{
	uint64_t *by_length = WORK_NEW(work, uint64_t, room_for_list(list, WORD_LETTERS_MAX));
	struct text item;
	uint64_t hundredths;

	if (by_length == NULL)
		return false;
	*times = (struct times){ by_length, 0 };
	for (struct text rest = list; text_split(&rest, ',', &item);) {
		if (times->count == WORD_LETTERS_MAX || !read_hundredths(item, &hundredths))
			return WORK_FAIL(work, ERROR_USAGE,
			    "times must be up to %d numbers from 0 to %d, with two decimals "
			    "at most, such as 1,1,1.5,2, not %s",
			    WORD_LETTERS_MAX, TIMES_MAX, quote(list).text);
		by_length[times->count++] = hundredths;
	}
	if (times->count == 1 && by_length[0] == TIMES_ONE)
		times->count = 0; /* so that scoring skips the multiplication */
	return true;
}

static void
write_times(const struct times *times, struct buffer *out)
{
	if (times->count == 0)
		buffer_add_byte(out, '1');
	for (uint32_t i = 0; i < times->count; i++) {
		const uint64_t decimals = times->by_length[i] % TIMES_ONE;
		buffer_printf(out, "%s%" PRIu64, i > 0 ? "," : "", times->by_length[i] / TIMES_ONE);
		if (decimals > 0)
			buffer_printf(out, ".%" PRIu64, decimals / 10);
		if (decimals % 10 > 0)
			buffer_add_number(out, decimals % 10);
	}
}

/* Takes one character off the front of the text. Returns false unless it folds to one letter. */
static bool
take_letter(struct text *rest, struct folding folding, letter_t *letter)
{
	struct word word;

	if (rest->length == 0)
		return false;
	if (fold_word(folding, text_character(rest), &word) != FOLD_OK)
		return false;
	if (word.length != 1)
		return false;
	*letter = word.letters[0];
	return true;
}

/* Reads one item of values=, such as "B4". */
static bool
read_letter_value(
    struct letter_value *out, struct text item, struct folding folding, struct work *work)
{
	struct text digits = item;
	const bool has_letter = take_letter(&digits, folding, &out->letter);

	if (!has_letter || !text_is_digits(digits))
		return WORK_FAIL(work, ERROR_USAGE,
		    "values must be none, ruzzle, blitz, wordament, or single letters with "
		    "numbers, such as A1,B4, not %s",
		    quote(item).text);
	return read_amount(digits, &out->value, work);
}

static int
compare_letters(const void *a, const void *b)
{
	return (int)((const struct letter_value *)a)->letter -
	    (int)((const struct letter_value *)b)->letter;
}

static bool
read_value_list(struct values *values, struct text text, struct folding folding, struct work *work)
{
	struct letter_value *list =
	    WORK_NEW(work, struct letter_value, room_for_list(text, VALUES_MAX));
	struct text item;
	char bytes[4];

	if (list == NULL)
		return false;
	while (text_split(&text, ',', &item)) {
		if (values->count == VALUES_MAX)
			return WORK_FAIL(
			    work, ERROR_USAGE, "values= takes at most %d letters", VALUES_MAX);
		if (!read_letter_value(&list[values->count++], item, folding, work))
			return false;
	}
	qsort(list, values->count, sizeof(*list), compare_letters);
	for (uint32_t i = 1; i < values->count; i++)
		if (list[i].letter == list[i - 1].letter)
			return WORK_FAIL(work, ERROR_USAGE,
			    "values= has %.*s twice; give it one value",
			    (int)(letters_write(bytes, &list[i].letter, 1) - bytes), bytes);
	values->list = list;
	return true;
}

bool
rules_read_values(
    struct values *values, struct text text, struct folding folding, struct work *work)
{
	*values = (struct values){ 0 };
	for (size_t i = 0; i < COUNT_OF(value_sets); i++)
		if (text_is(text, value_sets[i].name))
			values->set = &value_sets[i];
	if (values->set != NULL || text_is(text, "none"))
		return true;
	return read_value_list(values, text, folding, work);
}

static void
write_values(const struct values *values, struct buffer *out)
{
	if (values->count == 0)
		buffer_add_string(out, values->set != NULL ? values->set->name : "none");
	for (uint32_t i = 0; i < values->count; i++) {
		buffer_add_string(out, i > 0 ? "," : "");
		buffer_add_rune(out, values->list[i].letter);
		buffer_add_number(out, values->list[i].value);
	}
}

static const char *const direction_names[DIRECTIONS] = { "NW", "N", "NE", "W", "E", "SW", "S",
	"SE" };
enum { STRAIGHT_DIRECTIONS = 1 << 1 | 1 << 3 | 1 << 4 | 1 << 6 }; /* N, W, E and S */

static bool
read_directions(uint8_t *directions, struct text list, struct work *work)
{
	struct text item;

	if (text_is(list, "all")) {
		*directions = ALL_DIRECTIONS;
		return true;
	}
	*directions = 0;
	for (struct text rest = list; text_split(&rest, ',', &item);) {
		const int direction = text_choice(item, direction_names, DIRECTIONS);
		if (direction < 0)
			return WORK_FAIL(work, ERROR_USAGE,
			    "directions must be all, or some of N,NE,E,SE,S,SW,W,NW, not %s",
			    quote(list).text);
		*directions |= (uint8_t)(1 << direction);
	}
	return true;
}

static void
write_directions(uint32_t directions, struct buffer *out)
{
	static const uint8_t clockwise[DIRECTIONS] = { 1, 2, 4, 7, 6, 5, 3, 0 };
	const size_t before = buffer_length(out);

	if (directions == ALL_DIRECTIONS) {
		buffer_add_string(out, "all");
		return;
	}
	for (size_t i = 0; i < DIRECTIONS; i++)
		if (directions >> clockwise[i] & 1)
			buffer_printf(out, "%s%s", buffer_length(out) > before ? "," : "",
			    direction_names[clockwise[i]]);
}

/* ---- Setting and writing any key ---- */

enum { CHOICES_MAX = 4 };

/* The keys whose value is a keyword, with the keywords in the order of their enum or bool. */
static const struct choices {
	const char *names[CHOICES_MAX];
	size_t count;
} choices[RULE_KEYS] = {
	[RULE_MOVES] = { { "8", "4", "line" }, 3 },
	[RULE_REUSE] = { { "no", "yes" }, 2 },
	[RULE_WRAP] = { { "no", "yes" }, 2 },
	[RULE_Q] = { { "q", "qu" }, 2 },
	[RULE_LOOKUP] = { { "no", "yes" }, 2 },
	[RULE_FILL] = { { "no", "yes" }, 2 },
	[RULE_SHARED] = { { "cancel", "keep", "double", "first" }, 4 },
};

static bool
read_length(uint32_t *length, enum rule key, struct text value, struct work *work)
{
	uint64_t number;

	if (!text_number(value, 1, WORD_LETTERS_MAX, &number))
		return WORK_FAIL(work, ERROR_USAGE, "%s must be a length from 1 to %d, not %s",
		    option_names[key], WORD_LETTERS_MAX, quote(value).text);
	*length = (uint32_t)number;
	return true;
}

static bool
set_choice(struct rules *rules, enum rule key, struct text value, struct work *work)
{
	const int choice =
	    choose(option_names[key], value, choices[key].names, choices[key].count, &work->error);

	if (choice < 0)
		return false;
	if (key == RULE_MOVES)
		rules->moves = (enum moves)choice;
	else if (key == RULE_SHARED)
		rules->shared = (enum shared)choice;
	else if (key == RULE_REUSE)
		rules->reuse = choice != 0;
	else if (key == RULE_WRAP)
		rules->wrap = choice != 0;
	else if (key == RULE_FILL)
		rules->fill = choice != 0;
	else if (key == RULE_Q)
		rules->bare_q_is_qu = choice != 0;
	else
		rules->lookup = choice != 0;
	return true;
}

/* The reverse of set_choice(). */
static size_t
choice_of(const struct rules *rules, enum rule key)
{
	const size_t chosen[RULE_KEYS] = {
		[RULE_MOVES] = rules->moves,
		[RULE_REUSE] = rules->reuse,
		[RULE_WRAP] = rules->wrap,
		[RULE_Q] = rules->bare_q_is_qu,
		[RULE_LOOKUP] = rules->lookup,
		[RULE_FILL] = rules->fill,
		[RULE_SHARED] = rules->shared,
	};

	return chosen[key];
}

bool
rules_set(struct rules *rules, enum rule key, struct text value, struct folding folding,
    struct work *work)
{
	switch (key) {
	case RULE_MIN:
		return read_length(&rules->min, key, value, work);
	case RULE_MAX:
		return read_length(&rules->max, key, value, work);
	case RULE_POINTS:
		return read_points(&rules->points, value, work);
	case RULE_TIMES:
		return read_times(&rules->times, value, work);
	case RULE_VALUES:
		return rules_read_values(&rules->values, value, folding, work);
	case RULE_DIRECTIONS:
		return read_directions(&rules->directions, value, work);
	default:
		return set_choice(rules, key, value, work);
	}
}

void
rules_write_value(const struct rules *rules, enum rule key, struct buffer *out)
{
	switch (key) {
	case RULE_MIN:
		buffer_add_number(out, rules->min);
		break;
	case RULE_MAX:
		buffer_add_number(out, rules->max);
		break;
	case RULE_POINTS:
		write_points(&rules->points, out);
		break;
	case RULE_TIMES:
		write_times(&rules->times, out);
		break;
	case RULE_VALUES:
		write_values(&rules->values, out);
		break;
	case RULE_DIRECTIONS:
		write_directions(rules->directions, out);
		break;
	default:
		buffer_add_string(out, choices[key].names[choice_of(rules, key)]);
	}
}

/* ---- The rules as a whole ---- */

bool
rules_check(const struct rules *rules, struct work *work)
{
	if (rules->moves == MOVES_ROOK && (rules->directions & STRAIGHT_DIRECTIONS) == 0)
		return WORK_FAIL(work, ERROR_USAGE,
		    "moves=4 has no diagonal steps, and directions= has no others; change one");
	if (rules->min > rules->max)
		return WORK_FAIL(work, ERROR_USAGE,
		    "min=%" PRIu32 " is above max=%" PRIu32 ", so no word would count; change one",
		    rules->min, rules->max);
	return true;
}

struct rules
rules_for_any_length(const struct rules *rules)
{
	struct rules all = *rules;

	all.min = 1;
	all.max = WORD_LETTERS_MAX;
	all.points = (struct points){ 0 };
	all.times = (struct times){ 0 };
	return all;
}

static bool
set_dice(struct rules *rules, struct text dice, struct work *work)
{
	char *copy = WORK_NEW(work, char, dice.length + 1);

	if (copy == NULL)
		return false;
	*text_put(copy, dice) = '\0';
	rules->dice = copy;
	rules->dice_are_english = false;
	return true;
}

/*
 * Sets one key of a preset. Besides the rule keys, a preset may have dice=, and may begin with
 * rules= to start from a built-in one.
 */
static bool
set_key(struct rules *rules, struct text token, bool is_first, struct folding folding,
    struct work *work)
{
	struct text key, value;

	if (!text_option(token, &key, &value) || value.length == 0)
		return WORK_FAIL(
		    work, ERROR_USAGE, "%s is not KEY=VALUE, such as min=4", quote(token).text);
	if (is_first && text_is(key, "rules"))
		return rules_preset(rules, value, work);
	if (text_is(key, "dice"))
		return set_dice(rules, value, work);
	const int index = choose("a key", key, option_names, RULE_KEYS, &work->error);
	if (index < 0)
		return false;
	return rules_set(rules, (enum rule)index, value, folding, work);
}

static bool
set_keys(struct rules *rules, const char *keys, struct folding folding, struct work *work)
{
	struct text token;

	for (struct text rest = text_of(keys); text_token(&rest, &token);)
		if (!set_key(rules, token, token.at == keys, folding, work))
			return false;
	return true;
}

bool
rules_named(struct rules *rules, struct text name, struct named_list own, struct folding folding,
    struct work *work)
{
	const struct named *built_in = named_find(presets, name);
	const struct named *preset = built_in != NULL ? built_in : named_find(own, name);

	if (preset == NULL)
		return named_refuse("rules", name, presets, own, NULL, &work->error);
	if (!set_keys(rules, preset_base, folding, work))
		return false;
	/* The dice are English unless an operator's preset names some. */
	rules->dice_are_english = true;
	if (!set_keys(rules, preset->text, folding, work))
		return false;
	rules->dice_are_english |= built_in != NULL;
	rules->name = preset->name;
	return true;
}

bool
rules_preset(struct rules *rules, struct text name, struct work *work)
{
	return rules_named(rules, name, (struct named_list){ NULL, 0 },
	    (struct folding){ .language = language_default() }, work);
}

static const void *
copy_list(struct arena *arena, const void *list, size_t size)
{
	void *copy = arena_alloc(arena, size);

	if (copy != NULL && size > 0)
		memcpy(copy, list, size);
	return copy;
}

bool
rules_keep(struct rules *rules, struct arena *arena)
{
	struct points *points = &rules->points;
	struct times *times = &rules->times;
	struct values *values = &rules->values;

	times->by_length = copy_list(arena, times->by_length, times->count * sizeof(uint64_t));
	points->by_length = copy_list(arena, points->by_length, points->count * sizeof(uint64_t));
	values->list = copy_list(arena, values->list, values->count * sizeof(*values->list));
	rules->name = arena_string(arena, text_of(rules->name));
	rules->dice = arena_string(arena, text_of(rules->dice));
	return points->by_length != NULL && times->by_length != NULL && values->list != NULL &&
	    rules->name != NULL && rules->dice != NULL;
}
