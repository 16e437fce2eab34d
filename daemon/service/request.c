#include "service/request.h"

#include <inttypes.h>

#include "proto/choose.h"
#include "proto/util/quote.h"

static const char *const names[OPTIONS] = {
	[OPTION_RULES] = "rules",
	[OPTION_DICT] = "dict",
	[OPTION_TIME] = "time",
	[OPTION_BOARD] = "board",
	[OPTION_SORT] = "sort",
	[OPTION_LIMIT] = "limit",
	[OPTION_PATHS] = "paths",
	[OPTION_PATH] = "path",
	[OPTION_LANG] = "lang",
	[OPTION_WORDS] = "words",
	[OPTION_DICE] = "dice",
	[OPTION_SIZE] = "size",
	[OPTION_SHAPE] = "shape",
	[OPTION_SEED] = "seed",
	[OPTION_COUNT] = "count",
	[OPTION_SCORE] = "score",
	[OPTION_LONGEST] = "longest",
	[OPTION_WITH] = "with",
	[OPTION_COVER] = "cover",
	[OPTION_AVOID] = "avoid",
	[OPTION_TRIES] = "tries",
	[OPTION_GOAL] = "goal",
	[OPTION_FROM] = "from",
	[OPTION_TARGET] = "target",
};

const char *
option_name(uint32_t option)
{
	return option < RULE_KEYS ? rule_names[option] : names[option];
}

static bool
refuse_option(struct text key, const char *verb, uint64_t takes, struct work *work)
{
	const char *taken[OPTIONS];
	size_t count = 0;

	for (; takes != 0; takes &= takes - 1)
		taken[count++] = option_name(bits_lowest(takes));
	const int nearest = text_nearest(key, taken, count);
	if (nearest >= 0)
		return WORK_FAIL(work, ERROR_USAGE, "%s has no option %s; did you mean %s=?", verb,
		    quote(key).text, taken[nearest]);
	return WORK_FAIL(
	    work, ERROR_USAGE, "%s has no option %s; see HELP %s", verb, quote(key).text, verb);
}

static bool
add_option(struct request *request, struct text key, struct text value, const char *verb,
    uint64_t takes, struct work *work)
{
	uint64_t rest = takes;

	while (rest != 0 && !text_is(key, option_name(bits_lowest(rest))))
		rest &= rest - 1;
	if (rest == 0)
		return refuse_option(key, verb, takes, work);
	const uint32_t option = bits_lowest(rest);
	if (request->given & bit(option))
		return WORK_FAIL(
		    work, ERROR_USAGE, "%s= is given twice; give it once", option_name(option));
	if (value.length == 0)
		return WORK_FAIL(work, ERROR_USAGE,
		    "%s= is empty; put its value right after the =", option_name(option));
	request->given |= bit(option);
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
request_parse(
    struct request *request, struct text rest, const char *verb, uint64_t takes, struct work *work)
{
	struct text token, key, value;
	bool options_ended = false;

	request->arguments = NULL;
	request->count = request->given = 0;
	while (text_token(&rest, &token))
		if (!options_ended && text_equal(token, TEXT("--")))
			options_ended = true;
		else if (!options_ended && text_option(token, &key, &value)
		        ? !add_option(request, key, value, verb, takes, work)
		        : !add_argument(request, token, work))
			return false;
	return true;
}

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
	*joined = (struct text){ out, size - 1 };
	for (size_t i = 0; i < request->count && out != NULL; i++) {
		out = mempcpy(out, request->arguments[i].at, request->arguments[i].length);
		*out++ = ' ';
	}
	return out != NULL;
}

bool
request_number(const struct request *request, enum option option, uint64_t least, uint64_t most,
    uint64_t *number, struct work *work)
{
	return !request_has(request, option) ||
	    text_number(request->options[option], least, most, number) ||
	    WORK_FAIL(work, ERROR_USAGE,
	        "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not %s",
	        option_name(option), least, most, quote(request->options[option]).text);
}

bool
request_choice(const struct request *request, enum option option, const char *const *keywords,
    size_t count, int *choice, struct work *work)
{
	if (!request_has(request, option))
		return true;
	*choice =
	    choose(option_name(option), request->options[option], keywords, count, &work->error);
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
