#include "game/rules.h"

#include <inttypes.h>

#include "game/presets.h"
#include "proto/choose.h"
#include "proto/util/quote.h"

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

static const char *const direction_names[DIRECTIONS] = { "NW", "N", "NE", "W", "E", "SW", "S",
	"SE" };
enum { STRAIGHT_DIRECTIONS = 1 << 1 | 1 << 3 | 1 << 4 | 1 << 6 };

static bool
set_length(uint32_t *length, enum rule key, struct text value, struct work *work)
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

static bool
set_directions(uint8_t *directions, struct text list, struct work *work)
{
	struct text item;

	*directions = text_is(list, "all") ? ALL_DIRECTIONS : 0;
	for (struct text rest = list; !text_is(list, "all") && text_split(&rest, ',', &item);) {
		const int direction = text_choice(item, direction_names, DIRECTIONS);
		if (direction < 0)
			return WORK_FAIL(work, ERROR_USAGE,
			    "directions must be all, or some of N,NE,E,SE,S,SW,W,NW, not %s",
			    quote(list).text);
		*directions |= (uint8_t)(1 << direction);
	}
	return true;
}

bool
rules_set(struct rules *rules, enum rule key, struct text value, struct folding folding,
    struct work *work)
{
	switch (key) {
	case RULE_MIN:
		return set_length(&rules->min, key, value, work);
	case RULE_MAX:
		return set_length(&rules->max, key, value, work);
	case RULE_POINTS:
		return points_read(&rules->points, value, work);
	case RULE_TIMES:
		return times_read(&rules->times, value, work);
	case RULE_VALUES:
		return values_read(&rules->values, value, folding, work);
	case RULE_DIRECTIONS:
		return set_directions(&rules->directions, value, work);
	default:
		return set_choice(rules, key, value, work);
	}
}

bool
rules_check(const struct rules *rules, struct work *work)
{
	if (rules->moves == MOVES_ROOK && (rules->directions & STRAIGHT_DIRECTIONS) == 0)
		return WORK_FAIL(work, ERROR_USAGE,
		    "moves=4 has no diagonal steps, and directions= has no others; change one");
	return rules->min <= rules->max ||
	    WORK_FAIL(work, ERROR_USAGE,
	        "min=%" PRIu32 " is above max=%" PRIu32 ", so no word would count; change one",
	        rules->min, rules->max);
}

struct rules
rules_counting_all(const struct rules *rules)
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

	if (copy != NULL)
		*(char *)mempcpy(copy, dice.at, dice.length) = '\0';
	rules->dice = copy;
	return copy != NULL;
}

/* An operator's preset may begin with rules=, to start from one that is built in. */
static bool
set_keys(struct rules *rules, const char *keys, struct folding folding, struct work *work)
{
	struct text token, key, value;
	bool ok = true;

	for (struct text rest = text_of(keys); ok && text_token(&rest, &token);) {
		if (!text_option(token, &key, &value) || value.length == 0)
			return WORK_FAIL(work, ERROR_USAGE, "%s is not KEY=VALUE, such as min=4",
			    quote(token).text);
		if (token.at == keys && text_is(key, "rules")) {
			ok = rules_preset(rules, value, work);
		} else if (text_is(key, "dice")) {
			ok = set_dice(rules, value, work);
			rules->dice_are_english = false;
		} else {
			const int index =
			    choose("a key", key, option_names, RULE_KEYS, &work->error);
			ok = index >= 0 && rules_set(rules, (enum rule)index, value, folding, work);
		}
	}
	return ok;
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

	return copy != NULL && size > 0 ? memcpy(copy, list, size) : copy;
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

static void
write_directions(uint32_t directions, struct buffer *out)
{
	static const uint8_t clockwise[DIRECTIONS] = { 1, 2, 4, 7, 6, 5, 3, 0 };
	const size_t before = buffer_length(out);

	if (directions == ALL_DIRECTIONS)
		buffer_add_string(out, "all");
	for (size_t i = 0; i < DIRECTIONS && directions != ALL_DIRECTIONS; i++)
		if (directions >> clockwise[i] & 1)
			buffer_printf(out, "%s%s", buffer_length(out) > before ? "," : "",
			    direction_names[clockwise[i]]);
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
		points_write(&rules->points, out);
		break;
	case RULE_TIMES:
		times_write(&rules->times, out);
		break;
	case RULE_VALUES:
		values_write(&rules->values, out);
		break;
	case RULE_DIRECTIONS:
		write_directions(rules->directions, out);
		break;
	default:
		buffer_add_string(out, choices[key].names[choice_of(rules, key)]);
	}
}
