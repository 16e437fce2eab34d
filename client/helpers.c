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
	        "A 3x3 takes seconds, and each further cell several times as long.\n"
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

#define PAGE_FLAGS (FLAG(SVG) | FLAG(PDF) | FLAG(TITLE))

/* The function of each is named in print/main.c. */
const struct command print_commands[] = {
	{
	    .name = "puzzle",
	    .verb = VERB_UNKNOWN,
	    .options = (TAKES_SEARCH & ~TAKES(LOOKUP)) | TAKES_NEW_BOARD | TAKES_CONDITIONS |
	        TAKES(OVERLAP) | TAKES(MESSAGE),
	    .own_options = TAKES(LEVEL),
	    .group = GROUP_MAKING,
	    .synopsis = "[level=easy|medium|hard] [roll's options] [FLAG]...",
	    .summary = "make daily puzzles",
	    .details =
	        "Prints DATE BOARD REQUIRED BONUS for each day, by the rules of Squaredle. The\n"
	        "levels have 20 to 35, 40 to 60 and 70 to 100 required words, which use every\n"
	        "tile; one has seven letters or more. count=, cover= and longest= change that.\n"
	        "  --from YYYY-MM-DD  the first day; by default, today in UTC\n"
	        "  --days N           how many\n"
	        "  seed=S             a series of your own\n"
	        "  --json             all that a web page needs: words, paths, meanings and hints\n"
	        "  --svg, --pdf       a sheet to fill in; with --title TEXT, --instructions TEXT\n"
	        "  --key              the answers; in a PDF, after the sheets\n",
	    .example = "bogglec puzzle --from 2030-01-01 --days 7",
	    .flags = PAGE_FLAGS | FLAG(INSTRUCTIONS) | FLAG(KEY) | FLAG(FROM) | FLAG(DAYS),
	    .writes_seeds = true,
	    .helper = "bogglec-print",
	},
	{
	    .name = "wordsearch",
	    .verb = VERB_UNKNOWN,
	    .options = TAKES(SIZE) | TAKES(SHAPE) | TAKES(DIRECTIONS) | TAKES(SEED) | TAKES(AVOID) |
	        TAKES(LETTERS) | TAKES(LANG) | TAKES(ACCENTS) | TAKES(OVERLAP) | TAKES(DICT) |
	        TAKES(TRIES) | TAKES(TIME) | TAKES_LIST_OPTIONS,
	    .own_options = TAKES(LEVEL) | TAKES(LIST) | TAKES(CASE) | TAKES(PICK) | TAKES(MESSAGE),
	    .group = GROUP_MAKING,
	    .synopsis = "[FILE | WORD...] [key=value]... [FLAG]...",
	    .summary = "hide your own words",
	    .details =
	        "Prints the grid, a blank line and the words; or with --svg or --pdf, a page.\n"
	        "  level=easy|medium|hard  right and down; also two diagonals; all eight ways\n"
	        "  list=words|clues|none   what stands under the grid\n"
	        "  pick=N                  only so many of the words, by the seed\n"
	        "  message=TEXT            the unused cells begin with it\n"
	        "  -n N                    N different puzzles, a page each\n"
	        "  --key                   WORD ROW,COLUMN WAY; in a PDF, after the puzzles\n"
	        "  --solve GRID            find the words in the puzzle in that file\n"
	        "  --title TEXT  --instructions TEXT  case=lower  accents=keep  overlap=no\n"
	        "  size=RxC | shape=.xx./xxxx  directions=E,S,SE  seed=S  lang=xx\n"
	        "  letters=E12,T9  avoid=FILE|DICT|none  --json\n"
	        "  for a file: column=NAME|N  clues=NAME|N  header=yes|no  skip=LINES\n"
	        "              format=  encoding=\n",
	    .example = "bogglec wordsearch cat dog 'guinea pig' level=easy --key",
	    .flags = FLAG(FILE) | PAGE_FLAGS | FLAG(INSTRUCTIONS) | FLAG(KEY) | FLAG(ROLLS) |
	        FLAG(SOLVE),
	    .arguments_most = SIZE_MAX,
	    .writes_seeds = true,
	    .helper = "bogglec-print",
	},
	{
	    .name = "draw",
	    .verb = VERB_DRAW,
	    .group = GROUP_MAKING,
	    .synopsis = "BOARD|-f FILE [WORD] [path=0,1,2] [--title TEXT] [FLAG]",
	    .summary = "draw a board and a path",
	    .details =
	        "Prints the board in rows, with the steps of the word numbered; or with --svg\n"
	        "or --pdf, a page. It exits 1 if the word cannot be traced.\n",
	    .example = "bogglec draw CA/TS cats",
	    .flags = FLAG(FILE) | PAGE_FLAGS,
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
