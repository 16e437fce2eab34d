/*
 * The commands that the helper programs run. bogglec needs these tables for --help and to check a
 * command line, and the helper needs them to read the same command line again.
 */
#include "client/command.h"

const struct command prove_commands[] = {
	{
	    .name = "prove",
	    .verb = VERB_PROVE,
	    .options = (TAKES_SEARCH & ~TAKES_TIER) | TAKES_PROOF,
	    .group = GROUP_MAKING,
	    .synopsis = "size=RxC [score=MIN- | count=MIN-] [key=value]...",
	    .summary = "prove which are the best",
	    .details =
	        "Prints SCORE BOARD for every board that reaches the bound, the best first, and\n"
	        "each once however it is turned. With no bound, it prints the best boards alone.\n"
	        "A 3x3 takes seconds, and a 3x4 about an hour on one core.\n"
	        "  letters=A,E,S,T   the tiles; by default, all the letters of the dictionary\n"
	        "  part=K/N          only one of N parts, so that other machines can do the rest\n"
	        "  -j N              connections; by default, one for each of the threads\n"
	        "  --journal FILE    keep what is done, and go on from there after a break\n",
	    .example = "bogglec prove size=2x3",
	    .flags = FLAG(JOBS) | FLAG(JOURNAL),
	    .is_open_ended = true,
	    .helper = "bogglec-prove",
	},
	{ .name = NULL },
};

/* The function of each is named in print/main.c. */
const struct command print_commands[] = {
	{
	    .name = "wordsearch",
	    .verb = VERB_UNKNOWN,
	    .options = TAKES(SIZE) | TAKES(SHAPE) | TAKES(DIRECTIONS) | TAKES(SEED) | TAKES(AVOID) |
	        TAKES(LETTERS) | TAKES(LANG) | TAKES(DICT) | TAKES(TRIES) | TAKES(TIME) |
	        TAKES_LIST_OPTIONS,
	    .group = GROUP_MAKING,
	    .synopsis = "[FILE | WORD...] [key=value]... [--key] [--svg]",
	    .summary = "hide your own words",
	    .details =
	        "Prints the grid, a blank line and the words; or with --svg, a page. --key says\n"
	        "where each word lies, and --title TEXT goes above the grid. Without size= it\n"
	        "takes the smallest square that it can fill.\n"
	        "  size=RxC  directions=E,S,SE  seed=S  avoid=FILE|DICT|none  lang=xx\n"
	        "  letters=E12,T9\n"
	        "  for a file: format=  column=NAME|N  header=yes|no  skip=LINES  encoding=\n",
	    .example = "bogglec wordsearch cat dog 'guinea pig' directions=E,S --key",
	    .flags = FLAG(FILE) | FLAG(KEY) | FLAG(SVG) | FLAG(TITLE),
	    .arguments_most = SIZE_MAX,
	    .writes_seeds = true,
	    .helper = "bogglec-print",
	},
	{
	    .name = "draw",
	    .verb = VERB_DRAW,
	    .group = GROUP_MAKING,
	    .synopsis = "BOARD|-f FILE [WORD] [path=0,1,2] [--title TEXT] [--svg]",
	    .summary = "draw a board and a path",
	    .details =
	        "Prints the board in rows, with the steps of the word numbered; or with --svg,\n"
	        "a page. It exits 1 if the word cannot be traced.\n",
	    .example = "bogglec draw CA/TS cats",
	    .flags = FLAG(FILE) | FLAG(SVG) | FLAG(TITLE),
	    .arguments_most = 2,
	    .helper = "bogglec-print",
	},
	{ .name = NULL },
};

const struct command play_commands[] = {
	{
	    .name = "play",
	    .verb = VERB_UNKNOWN,
	    .options = TAKES_SEARCH | TAKES(BOARD) | TAKES(SEED) | PLAY_ROLL_OPTIONS,
	    .group = GROUP_PLAYING,
	    .synopsis = "[BOARD | -f FILE | roll's options] [FLAG]...",
	    .summary = "play a timed round",
	    .details = "Find words before the time is up, and then see what you missed.\n"
	               "  --daily          today's board, the same for all who have your list\n"
	               "  --seconds N      the time: 180, or 0 for no end\n"
	               "  --against SKILL  an opponent, who finds that percentage of the words\n"
	               "Without a terminal it answers each line as word does, and ends with\n"
	               "SCORE COUNT OF.\n",
	    .example = "echo cats | bogglec play CA/TS",
	    .flags = FLAG(FILE) | FLAG(DAILY) | FLAG(SECONDS) | FLAG(AGAINST),
	    .arguments_most = SIZE_MAX,
	    .writes_seeds = true,
	    .helper = "bogglec-play",
	},
	{ .name = NULL },
};
