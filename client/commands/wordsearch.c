#include <sys/param.h>

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/commands/filler.h"
#include "client/input/files.h"
#include "client/output/fail.h"
#include "client/output/json.h"
#include "client/output/pages/word_search.h"
#include "proto/bounds.h"

/* Sizes are tried one by one up to this side, and then in steps of this share of it. */
enum { SIDES_A_STEP = 25, SMALL_STEPS = 6 };

struct maker {
	struct client *client;
	struct connection connection;
	struct phrases phrases;
	struct buffer folded; /* the phrases as the daemon spells them, with commas between */
	struct buffer request, store;
	struct reply reply; /* the last that had a puzzle */
};

/* One argument is a file if it has a dot or a slash, as no word has. */
static void
read_phrases(struct phrases *phrases, const struct client *client)
{
	const char *only = client->count == 1 ? client->arguments[0] : "", *path = client->file;

	if (path != NULL && client->count > 0)
		fail("usage", "there are -f and words too; give one");
	if (strcmp(only, "-") == 0 || strpbrk(only, "/.") != NULL)
		path = only;
	else
		input_refuse_file_name(only, "a word", "a comma after it for the word");
	if (path == NULL && client->count == 0 && !isatty(STDIN_FILENO))
		path = "-";
	if (path != NULL)
		phrases_add_file(phrases, path, LIST_PHRASES, client->list);
	for (size_t i = 0; path == NULL && i < client->count; i++)
		phrases_add_list(phrases, text_of(client->arguments[i]));
	if (phrases->count == 0)
		fail("usage",
		    "there are no words to hide; give a file of them, or some as arguments");
	if (phrases->count > PLANTED_MAX)
		fail("limit", "there are %zu words; a word search can have %d", phrases->count,
		    PLANTED_MAX);
}

/* Returns false if the words do not fit, and a larger board may be tried. A side of 0 is as was
 * given. */
static bool
try_size(struct maker *maker, size_t side)
{
	struct connection *connection = &maker->connection;

	buffer_add(&connection->out, buffer_text(&maker->request));
	const struct reply reply = side > 0
	    ? connection_ask(connection, " size=%zux%zu", side, side)
	    : connection_ask(connection, "%s", "");
	if (side > 0 && side < BOARD_SIDE_MAX && text_is(reply.code, "unsatisfied"))
		return false;
	maker->reply = require_kept(reply, &maker->store);
	return true;
}

/* One that most lists just fit: as long as any word, and with a quarter more cells than letters. */
static size_t
likely_side(struct text folded)
{
	size_t letters = 0, side = 1;

	for (struct text word; text_split(&folded, ',', &word);)
		for (size_t length = 1; word.length > 0; length++, letters++) {
			text_rune(&word);
			side = MAX(side, length);
		}
	while (side < BOARD_SIDE_MAX && side * side * 4 < letters * 5)
		side++;
	return side;
}

/* It goes down until a size fails, or up until one does not. */
static void
find_smallest(struct maker *maker)
{
	size_t side = likely_side(buffer_text(&maker->folded)), step = MAX(side / SIDES_A_STEP, 1);

	if (try_size(maker, side)) {
		while (side > step && try_size(maker, side - step))
			side -= step;
		return;
	}
	for (size_t failures = 1; !try_size(maker, side = MIN(side + step, BOARD_SIDE_MAX));
	     failures++)
		step *= failures < SMALL_STEPS ? 1 : 4;
}

static void
begin_request(struct maker *maker)
{
	const struct client *client = maker->client;
	struct buffer *out = &maker->request;

	buffer_add_string(out, "ROLL once=yes paths=yes");
	filler_prepare(&maker->connection, client, &maker->phrases, &maker->folded, out);
	buffer_printf(out, " with=%.*s", TEXT_ARGS(buffer_text(&maker->folded)));
	client_add_options(client, TAKES(SIZE) | TAKES(SHAPE) | TAKES(TRIES) | TAKES(TIME), out);
	if (client->seed_key != NULL)
		buffer_printf(out, " seed=%s", client->seed_key);
	else
		buffer_printf(out, " seed=%08" PRIx32, arc4random());
}

/* A puzzle and its key are made apart, and only a seed makes them match. */
static void
tell_of_seed(const struct client *client, struct text seed)
{
	if (client->seed_key != NULL || !isatty(STDERR_FILENO))
		return;
	if (!(client->flags & FLAG(KEY)))
		complain("for this puzzle's key, add: --key seed=%.*s", TEXT_ARGS(seed));
	else
		complain(
		    "this is a new puzzle, of seed=%.*s; for an earlier one's key, give its seed=",
		    TEXT_ARGS(seed));
}

static void
print(const struct maker *maker, const struct reply *reply)
{
	const struct client *client = maker->client;
	struct hidden_word *words = require_memory(calloc(maker->phrases.count, sizeof(*words)));
	const struct word_search puzzle = { reply_field(reply->fields, FIELD_BOARD), words,
		maker->phrases.count, client->title, reply_field(reply->fields, FIELD_SEED),
		(client->flags & FLAG(KEY)) != 0 };
	struct text list = buffer_text(&maker->folded), word;
	struct row row;

	for (size_t i = 0; text_split(&list, ',', &word); i++) {
		words[i].written = text_of(maker->phrases.each[i]);
		for (struct text data = reply->data;
		     words[i].path.length == 0 && reply_next_row(&data, &row);)
			words[i].path = text_equal(row.head, word)
			    ? reply_field(row.fields, FIELD_PATH)
			    : TEXT("");
		if (words[i].path.length == 0)
			fail(
			    "connection", "the daemon did not say where %s lies", quote(word).text);
	}
	(client->flags & FLAG(SVG) ? word_search_print_svg : word_search_print)(&puzzle);
	tell_of_seed(client, puzzle.seed);
	free(words);
}

static void
run(struct client *client)
{
	struct maker maker = { .client = client };

	if (client->daemon.preset != NULL)
		fail("usage", "wordsearch takes no -r; for other rules, use roll with=");
	client->daemon.preset = "wordsearch";
	read_phrases(&maker.phrases, client);
	connection_open(&maker.connection, &client->daemon);
	begin_request(&maker);
	if (client_option(client, OPTION_SIZE).length + client_option(client, OPTION_SHAPE).length >
	    0)
		try_size(&maker, 0);
	else
		find_smallest(&maker);
	if (client->json)
		json_print_reply(VERB_ROLL, &maker.reply);
	else
		print(&maker, &maker.reply);
	connection_close(&maker.connection);
	phrases_free(&maker.phrases);
	buffer_free(&maker.folded);
	buffer_free(&maker.request);
	buffer_free(&maker.store);
}

const struct subcommand subcommand_wordsearch = {
	.name = "wordsearch",
	.verb = VERB_UNKNOWN,
	.options = TAKES(SIZE) | TAKES(SHAPE) | TAKES(DIRECTIONS) | TAKES(SEED) | TAKES(AVOID) |
	    TAKES(LETTERS) | TAKES(LANG) | TAKES(DICT) | TAKES(TRIES) | TAKES(TIME) |
	    TAKES_LIST_OPTIONS,
	.group = GROUP_MAKING,
	.help_order = 3,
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
	.run = run,
};
