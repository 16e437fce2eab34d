/* A request's arguments and options. They point into its line, which is never changed. */
#ifndef SERVICE_REQUEST_H
#define SERVICE_REQUEST_H

#include "base/bits.h"
#include "game/rules.h"

/* The rule keys come first, under their own numbers. */
enum option {
	OPTION_RULES = RULE_KEYS,
	OPTION_DICT,
	OPTION_TIME,
	OPTION_BOARD,
	OPTION_SORT,
	OPTION_LIMIT,
	OPTION_PATHS,
	OPTION_PATH,
	OPTION_LANG,
	OPTION_WORDS,
	OPTION_DICE,
	OPTION_SIZE,
	OPTION_SHAPE,
	OPTION_SEED,
	OPTION_COUNT,
	OPTION_SCORE,
	OPTION_LONGEST,
	OPTION_WITH,
	OPTION_COVER,
	OPTION_AVOID,
	OPTION_TRIES,
	OPTION_GOAL,
	OPTION_FROM,
	OPTION_TARGET,
	OPTIONS,
};

#define TAKES(name) (UINT64_C(1) << OPTION_##name)
#define TAKES_RULE_KEYS ((UINT64_C(1) << RULE_KEYS) - 1)
#define TAKES_SEARCH (TAKES_RULE_KEYS | TAKES(RULES) | TAKES(DICT) | TAKES(TIME))

struct request {
	struct text *arguments;
	size_t count;
	uint64_t given;
	struct text options[OPTIONS]; /* only those given are set */
};

const char *option_name(uint32_t option);

/* Reads what follows the verb, which takes that set of options. */
bool request_parse(
    struct request *request, struct text rest, const char *verb, uint64_t takes, struct work *work);

/* The arguments as one text, with spaces between them. */
bool request_join(const struct request *request, struct text *joined, struct work *work);

/* Each of these leaves the value alone if the option was not given. */
bool request_number(const struct request *request, enum option option, uint64_t least,
    uint64_t most, uint64_t *number, struct work *work);
bool request_choice(const struct request *request, enum option option, const char *const *keywords,
    size_t count, int *choice, struct work *work);
bool request_flag(const struct request *request, enum option option, bool *flag, struct work *work);

static inline bool
request_has(const struct request *request, enum option option)
{
	return (request->given & bit(option)) != 0;
}

#endif
