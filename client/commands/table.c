#include "client/commands/table.h"

#include <stdlib.h>

#define CLIENT_VERB(name, file, ...) extern const struct subcommand subcommand_##file;
#include "proto/schema.def"
extern const struct subcommand subcommand_judge, subcommand_play, subcommand_send,
    subcommand_wordsearch;

static const struct subcommand *const table[] = {
	&subcommand_judge,
	&subcommand_play,
	&subcommand_send,
	&subcommand_wordsearch,
#define CLIENT_VERB(name, file, ...) &subcommand_##file,
#include "proto/schema.def"
};
_Static_assert(COUNT_OF(table) <= SUBCOMMANDS_MAX, "raise SUBCOMMANDS_MAX");

static int
by_help_order(const void *a, const void *b)
{
	const struct subcommand *first = *(const struct subcommand *const *)a,
	                        *second = *(const struct subcommand *const *)b;

	return first->group != second->group ? (int)first->group - (int)second->group
	                                     : (int)first->help_order - (int)second->help_order;
}

struct subcommands
subcommands_list(void)
{
	struct subcommands list = { .count = COUNT_OF(table) };

	memcpy((void *)list.each, table, sizeof(table));
	qsort((void *)list.each, list.count, sizeof(*list.each), by_help_order);
	return list;
}
