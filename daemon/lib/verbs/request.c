/* Splits a request into arguments and options, and reads the values of the options. */
#include "verbs/request.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/bits.h"
#include "proto/error.h"

/* ---- Splitting a request ---- */

/* Fails for an option that the verb does not take, and suggests the nearest that it does. */
static bool
refuse_option(struct text key, const struct verb_schema *verb, struct work *work)
{
	const char *taken[OPTIONS];
	size_t count = 0;

	for (option_set rest = verb->options; rest != 0; rest &= rest - 1)
		taken[count++] = option_names[bits_lowest(rest)];
	const int nearest = text_nearest_keyword(key, taken, count);
	if (nearest >= 0)
		return WORK_FAIL(work, ERROR_USAGE, "%s has no option %s; did you mean %s=?",
		    verb->name, quote(key).text, taken[nearest]);
	return WORK_FAIL(work, ERROR_USAGE, "%s has no option %s; see HELP %s", verb->name,
	    quote(key).text, verb->name);
}

static bool
add_option(struct request *request, struct text key, struct text value,
    const struct verb_schema *verb, struct work *work)
{
	const enum option option = option_find(key, verb->options);

	if (option == OPTIONS)
		return refuse_option(key, verb, work);
	if (request->given & OPTION_BIT(option))
		return WORK_FAIL(
		    work, ERROR_USAGE, "%s= is given twice; give it once", option_names[option]);
	if (value.length == 0 && (OPTION_BIT(option) & MAY_BE_EMPTY) == 0)
		return WORK_FAIL(work, ERROR_USAGE,
		    "%s= is empty; put its value right after the =", option_names[option]);
	request->given |= OPTION_BIT(option);
	request->options[option] = value;
	return true;
}

static bool
add_argument(struct request *request, struct text token, struct work *work)
{
	request->arguments = work_extend(work, request->arguments, request->count, sizeof(token));
	if (request->arguments == NULL)
		return false;
	request->arguments[request->count++] = token;
	return true;
}

bool
request_parse(struct request *request, struct text rest, enum verb verb, struct work *work)
{
	struct text token, key, value;
	bool options_ended = false;

	request->arguments = NULL;
	request->count = 0;
	request->given = 0;
	while (text_token(&rest, &token)) {
		if (!options_ended && text_equal(token, TEXT("--"))) {
			options_ended = true;
		} else if (!options_ended && text_option(token, &key, &value)) {
			if (!add_option(request, key, value, &verb_schemas[verb], work))
				return false;
		} else if (!add_argument(request, token, work)) {
			return false;
		}
	}
	return true;
}

bool
request_refuse_verb(struct text name, struct error *error)
{
	const char *names[VERBS];

	for (size_t i = 0; i < VERBS; i++)
		names[i] = verb_schemas[i].name;
	const int nearest = text_nearest_keyword(name, names, VERBS);
	if (nearest >= 0)
		return FAIL(error, ERROR_COMMAND, "unknown command %s; did you mean %s?",
		    quote(name).text, names[nearest]);
	return FAIL(error, ERROR_COMMAND, "unknown command %s; HELP lists them", quote(name).text);
}

/* ---- Reading its values ---- */

bool
request_join(const struct request *request, struct text *joined, struct work *work)
{
	size_t size = 0;

	*joined = request->arguments[0];
	if (request->count == 1)
		return true;
	for (size_t i = 0; i < request->count; i++)
		size += request->arguments[i].length + 1;
	char *out = WORK_NEW(work, char, size);
	if (out == NULL)
		return false;
	*joined = (struct text){ out, size - 1 };
	for (size_t i = 0; i < request->count; i++) {
		out = text_put(out, request->arguments[i]);
		*out++ = ' ';
	}
	return true;
}

bool
request_number(const struct request *request, enum option option, uint64_t least, uint64_t most,
    uint64_t *number, struct work *work)
{
	if (!request_has(request, option))
		return true;
	if (text_number(request->options[option], least, most, number))
		return true;
	return WORK_FAIL(work, ERROR_USAGE,
	    "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not %s",
	    option_names[option], least, most, quote(request->options[option]).text);
}

bool
request_choice(const struct request *request, enum option option, const char *const *keywords,
    size_t count, int *choice, struct work *work)
{
	if (!request_has(request, option))
		return true;
	*choice =
	    choose(option_names[option], request->options[option], keywords, count, &work->error);
	return *choice >= 0;
}

bool
request_flag(const struct request *request, enum option option, bool *flag, struct work *work)
{
	static const char *const keywords[] = { "no", "yes" };
	int choice = *flag;

	if (!request_choice(request, option, keywords, COUNT_OF(keywords), &choice, work))
		return false;
	*flag = choice != 0;
	return true;
}

bool
request_seed(const struct request *request, char *seed, struct work *work)
{
	const struct text given = request_text(request, OPTION_SEED);

	if (given.length == 0)
		snprintf(seed, SEED_BYTES_MAX + 1, "%08" PRIx32 "%08" PRIx32, arc4random(),
		    arc4random());
	else if (text_is_name(given, "._-", SEED_BYTES_MAX))
		*text_put(seed, given) = '\0';
	else
		return WORK_FAIL(work, ERROR_USAGE,
		    "seed must be 1 to %d of A-Z a-z 0-9 . _ -, not %s", SEED_BYTES_MAX,
		    quote(given).text);
	return true;
}

bool
request_show(const struct call *call, show_set allowed, show_set *shown)
{
	/* In the order of their bits. */
	static const char *const all[] = { "rank", "tier", "spelling", "lengths", "letters",
		"senses" };
	const char *names[COUNT_OF(all)];
	show_set bits[COUNT_OF(all)];
	struct text name;
	size_t count = 0;

	*shown = 0;
	if (!request_has(&call->request, OPTION_SHOW))
		return true;
	for (; allowed != 0; allowed &= allowed - 1) {
		names[count] = all[bits_lowest(allowed)];
		bits[count++] = bit32(bits_lowest(allowed));
	}
	for (struct text rest = call->request.options[OPTION_SHOW];
	     text_split(&rest, ',', &name);) {
		const int choice = choose("show", name, names, count, &call->work->error);
		if (choice < 0)
			return false;
		*shown |= bits[choice];
	}
	return true;
}

bool
request_fold_word(struct folding folding, struct text typed, struct word *word, struct work *work)
{
	const enum fold_result result = fold_word(folding, typed, word);

	if (result == FOLD_TOO_LONG)
		return WORK_FAIL(work, ERROR_LIMIT, "%s is too long; a word has at most %d letters",
		    quote(typed).text, WORD_LETTERS_MAX);
	if (result != FOLD_OK)
		return WORK_FAIL(
		    work, ERROR_WORD, "%s is not a word; use letters only", quote(typed).text);
	return true;
}
