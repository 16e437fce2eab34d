#include "proto/util/quote.h"
#include "service/command.h"

/* In the order of HELP. */
const struct command *const commands[] = {
	&command_board,
	&command_word,
	&command_score,
	&command_solve,
	&command_cells,
	&command_tally,
	&command_roll,
	&command_best,
	&command_rules,
	&command_dict,
	&command_dicts,
	&command_lookup,
	&command_add,
	&command_remove,
	&command_stats,
	&command_reload,
	&command_ping,
	&command_reset,
	&command_quit,
	&command_version,
	&command_help,
};
const size_t command_count = COUNT_OF(commands);
_Static_assert(COUNT_OF(commands) <= VERBS_MAX, "raise VERBS_MAX");

int
command_find(struct text verb)
{
	for (size_t i = 0; i < COUNT_OF(commands); i++)
		if (text_is(verb, commands[i]->verb))
			return (int)i;
	return -1;
}

bool
command_refuse_unknown(struct text verb, struct error *error)
{
	const char *verbs[COUNT_OF(commands)];

	for (size_t i = 0; i < COUNT_OF(commands); i++)
		verbs[i] = commands[i]->verb;
	const int nearest = text_nearest(verb, verbs, COUNT_OF(verbs));
	if (nearest >= 0)
		return FAIL(error, ERROR_COMMAND, "unknown command %s; did you mean %s?",
		    quote(verb).text, verbs[nearest]);
	return FAIL(error, ERROR_COMMAND, "unknown command %s; HELP lists them", quote(verb).text);
}
