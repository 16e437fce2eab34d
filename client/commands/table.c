#include "client/commands/table.h"

extern const struct subcommand subcommand_best, subcommand_cells, subcommand_dicts,
    subcommand_judge, subcommand_lookup, subcommand_ping, subcommand_reload, subcommand_roll,
    subcommand_score, subcommand_send, subcommand_solve, subcommand_stats, subcommand_tally,
    subcommand_word;

/* In the order of --help. */
const struct subcommand *const subcommands[] = {
	&subcommand_solve,
	&subcommand_score,
	&subcommand_word,
	&subcommand_lookup,
	&subcommand_roll,
	&subcommand_best,
	&subcommand_cells,
	&subcommand_tally,
	&subcommand_judge,
	&subcommand_dicts,
	&subcommand_stats,
	&subcommand_ping,
	&subcommand_reload,
	&subcommand_send,
};

const size_t subcommand_count = COUNT_OF(subcommands);
