/*
 * Splits a request into arguments and key=value options, and reads their values. They point into
 * its line, which is never changed.
 */
#ifndef SERVICE_REQUEST_H
#define SERVICE_REQUEST_H

#include "base/work.h"
#include "proto/schema.h"

struct request {
	struct text *arguments;
	size_t count;
	option_set given;
	struct text options[OPTIONS]; /* only those given are set */
};

/* Reads what follows the verb. It refuses an option that the verb does not take. */
bool request_parse(struct request *request, struct text rest, enum verb verb, struct work *work);

/* Fails over a name that is no verb, and suggests the nearest. */
bool request_refuse_verb(struct text name, struct error *error);

/* The arguments as one text, with spaces between them. */
bool request_join(const struct request *request, struct text *joined, struct work *work);

/* Each of these leaves the value alone if the option was not given. */
bool request_number(const struct request *request, enum option option, uint64_t least,
    uint64_t most, uint64_t *number, struct work *work);
bool request_choice(const struct request *request, enum option option, const char *const *keywords,
    size_t count, int *choice, struct work *work);
bool request_flag(const struct request *request, enum option option, bool *flag, struct work *work);

/* Writes seed=, or else a new one, as a string of up to SEED_BYTES_MAX. */
bool request_seed(const struct request *request, char *seed, struct work *work);

static inline bool
request_has(const struct request *request, enum option option)
{
	return (request->given & OPTION_BIT(option)) != 0;
}

#endif
