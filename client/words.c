/* The commands that judge players' words: word, lookup, define and tally. */
#include <sys/param.h>

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/input.h"
#include "client/request.h"
#include "client/stream.h"
#include "client/terminal.h"
#include "proto/bounds.h"
#include "proto/files/file.h"

/* ---- word, lookup and define: a request and an answer for each word ---- */

struct checking {
	struct client *client;
	struct text board; /* empty for lookup and define */
	size_t next;       /* argument */
	bool needs_advice; /* the list has no definitions, and the user has not been told */
};

static bool
next_argument(void *context, struct text *word)
{
	struct checking *checking = context;

	if (checking->next == checking->client->count)
		return false;
	*word = text_of(checking->client->arguments[checking->next++]);
	return true;
}

static bool
write_word_request(void *context, struct text word, struct buffer *out)
{
	const struct checking *checking = context;

	buffer_add_string(out, verb_schemas[checking->client->command->verb].name);
	buffer_add(out, buffer_text(&checking->client->options));
	buffer_add(out, TEXT(" -- "));
	word_add_to_request(out, word);
	return true;
}

static void
print_senses(struct checking *checking, const struct reply *reply, bool found)
{
	const struct text word = reply_field(reply->fields, FIELD_WORD);
	struct row row;

	for (struct text data = reply->data; reply_next_row(&data, &row);)
		output_printf("%.*s %.*s\n", TEXT_ARGS(word), TEXT_ARGS(row.line));
	if (reply->data.length > 0)
		return;
	output_printf("%.*s -\n", TEXT_ARGS(word));
	if (!found)
		complain("%.*s is not in the dictionary", TEXT_ARGS(word));
	else if (checking->needs_advice)
		complain(
		    "%.*s has no definition; a list takes them from its own file, or from definitions=, such as /usr/share/wordnet",
		    TEXT_ARGS(word));
	checking->needs_advice &= !found;
}

static void
show_verdict(struct checking *checking, const struct reply *reply)
{
	const struct text fields = reply->fields;
	const bool found = text_is(reply_field(fields, FIELD_FOUND), "yes");
	const enum verb verb = checking->client->command->verb;

	client_raise_status(checking->client, found ? STATUS_OK : STATUS_NO);
	if (checking->client->json) {
		json_print_reply(verb, reply);
		return;
	}
	if (verb == VERB_DEFINE) {
		print_senses(checking, reply, found);
		return;
	}
	buffer_add(output(), reply_field(fields, FIELD_WORD));
	buffer_add(output(), found ? TEXT(" YES") : TEXT(" NO"));
	if (verb == VERB_LOOKUP) {
		columns_print(fields, COLUMNS(FIELD_NONE));
		return;
	}
	buffer_add_byte(output(), ' ');
	columns_print(fields, found ? COLUMNS(FIELD_POINTS) : COLUMNS(FIELD_REASON));
	if (found && output_is_terminal())
		draw_path(checking->board, reply_field(fields, FIELD_PATH));
}

/* Shows a NO for a word that the daemon refused with an error, as it is only a wrong guess. */
static void
show_refused(struct checking *checking, enum verdict verdict)
{
	struct buffer fields = { 0 };

	buffer_printf(&fields, "word=- found=no reason=%s", verdict_name(verdict));
	if (checking->client->command->verb == VERB_DEFINE)
		buffer_add_string(&fields, " count=0");
	show_verdict(checking, &(struct reply){ .ok = true, .fields = buffer_text(&fields) });
	buffer_free(&fields);
}

/* Fails if every word would get this error. Otherwise it prints a line in place of the answer. */
static void
report_error(const struct checking *checking, struct text word, const struct reply *reply)
{
	require_usable(reply);
	if (text_is(reply->code, "board"))
		require_ok(reply);
	if (checking->client->json)
		json_print_reply(checking->client->command->verb, reply);
	else
		output_printf("- - -\n");
	complain("%s: %.*s", quote(word).text, TEXT_ARGS(reply->message));
	client_raise_status(checking->client, STATUS_ERROR);
}

static void
take_word_reply(void *context, struct text word, const struct reply *reply)
{
	const struct checking *checking = context;

	/* Only a short word is checked: the stream may have cut a long one within a character. */
	if (checking->client->count == 0 && word.length <= WORD_LETTERS_MAX &&
	    text_span_utf8(word) < word.length)
		report_error(checking, word,
		    &(struct reply){ .code = TEXT("input"),
		        .message =
		            TEXT("it is not UTF-8; name the input's encoding with --encoding") });
	else if (reply->ok)
		show_verdict(context, reply);
	else if (text_is(reply->code, "word"))
		show_refused(context, VERDICT_NOT_LETTERS);
	else if (text_is(reply->code, "limit") && word.length > WORD_LETTERS_MAX)
		show_refused(context, VERDICT_TOO_LONG);
	else
		report_error(context, word, reply);
}

/* The words are the arguments, or else the lines of standard input. It closes the connection. */
static void
check_words(struct client *client, struct text board, struct connection *connection)
{
	struct checking checking = { client, .board = board };
	const bool has_arguments = client->count > 0;
	struct stream stream = { connection, 1, has_arguments ? next_argument : NULL,
		write_word_request, take_word_reply, &checking, .unit = "words" };

	if (client->command->verb == VERB_DEFINE) {
		const struct reply reply = connection_ask(connection, "DICT show=senses");
		checking.needs_advice = text_is(reply_field(reply.fields, FIELD_SENSES), "no");
	}
	stream_run(&stream);
	if (stream.asked == 0)
		fail("usage",
		    "there is no word; give words as arguments, or as lines of standard input");
	connection_close(connection);
}

static void
run_word(struct client *client)
{
	struct board board;
	struct connection connection;

	board_take(&board, client, 1);
	connection_open(&connection, &client->daemon);
	board_send(&board, &connection);
	check_words(client, buffer_text(&board.text), &connection);
	board_free(&board);
}

static void
run_without_board(struct client *client)
{
	struct connection connection;

	connection_open(&connection, &client->daemon);
	check_words(client, TEXT(""), &connection);
}

/* ---- tally: reading the players ---- */

/* Appends a player's word. The words follow "NAME:", with commas between them. */
static void
add_word(struct buffer *out, struct text word)
{
	struct text written = buffer_text(out);

	if (word.length == 0)
		return;
	if (!text_drop_end(&written, ":"))
		buffer_add_byte(out, ',');
	word_add_to_request(out, word);
}

static bool
take_entry(void *out, const struct list_entry *entry, struct error *error)
{
	(void)error;
	add_word(out, entry->word);
	return true;
}

static void
add_words_of_file(struct buffer *out, const char *path)
{
	input_read_list(
	    &(struct list_reader){ LIST_PLAYED, .path = path, .take = take_entry, .context = out });
}

static void
add_words_of_list(struct buffer *out, struct text list)
{
	struct text word;

	while (text_split(&list, ',', &word))
		add_word(out, text_trim_unicode(word));
}

static void
add_name(struct buffer *out, struct text name)
{
	if (!quote_is_visible(name) || text_span_until(name, TEXT(":,=")) < name.length)
		fail("usage",
		    "%s cannot be a player's name; write NAME=FILE or NAME:WORD,WORD, with no space, comma, : or = in the name",
		    quote(name).text);
	buffer_printf(out, " %.*s:", TEXT_ARGS(name));
}

/* FILE, NAME=FILE or NAME:WORD,WORD. A name has no slash, so ./a=b.txt is a file. */
static void
add_player(struct buffer *out, const char *argument)
{
	const size_t end = strcspn(argument, "=:/");
	const char *after = argument + end + (argument[end] != '\0');

	if (argument[end] == '\0' || argument[end] == '/') {
		add_name(out, file_stem(text_of(argument)));
		add_words_of_file(out, argument);
		return;
	}
	add_name(out, (struct text){ argument, end });
	if (argument[end] == '=' && strchr(after, ',') != NULL && access(after, F_OK) != 0)
		fail("input", "there is no file %s; for words, write NAME:WORD,WORD",
		    quote_name(after).text);
	if (argument[end] == ':' && strpbrk(after, "/.") != NULL && access(after, F_OK) == 0)
		fail("usage", "%s is the name of a file, not words; write NAME=FILE",
		    quote_name(after).text);
	if (argument[end] == '=')
		add_words_of_file(out, after);
	else
		add_words_of_list(out, text_of(after));
}

/* ---- tally: showing the round ---- */

enum { INDENT = 1, MISSED_SHOWN = 10 };

/* By score. Equals keep the daemon's order: their places in the reply. */
static int
compare_players(const void *a, const void *b)
{
	const struct row *first = a, *second = b;
	const uint64_t own = reply_number(first->fields, FIELD_SCORE),
	               other = reply_number(second->fields, FIELD_SCORE);

	if (own != other)
		return own < other ? 1 : -1;
	return (first->head.at > second->head.at) - (first->head.at < second->head.at);
}

static void
draw_standings(const struct reply *players)
{
	struct row *rows = require_memory(calloc(players->data.length / 4 + 1, sizeof(*rows)));
	size_t count = 0, width = strlen("Player");

	for (struct text data = players->data; reply_next_row(&data, &rows[count]); count++)
		width = MAX(width, text_width(rows[count].head));
	qsort(rows, count, sizeof(*rows), compare_players);
	output_printf("%s     %-*s   Score  Accepted  Unique  Rejected%s\n", style(BOLD),
	    (int)width, "Player", style(PLAIN));
	for (size_t i = 0, place = 1; i < count; i++) {
		const struct text fields = rows[i].fields;
		if (reply_number(fields, FIELD_SCORE) !=
		    reply_number(rows[place - 1].fields, FIELD_SCORE))
			place = i + 1;
		output_printf("%3zu  %.*s%*s %7" PRIu64 " %9" PRIu64 " %7" PRIu64 " %9" PRIu64 "\n",
		    place, TEXT_ARGS(rows[i].head), (int)(width - text_width(rows[i].head)), "",
		    reply_number(fields, FIELD_SCORE), reply_number(fields, FIELD_ACCEPTED),
		    reply_number(fields, FIELD_UNIQUE), reply_number(fields, FIELD_REJECTED));
	}
	free(rows);
}

static void
add_claim(struct buffer *out, struct text fields)
{
	const struct text status = reply_field(fields, FIELD_STATUS);

	buffer_add(out, reply_field(fields, FIELD_WORD));
	if (text_is(status, "unique") || text_is(status, "shared"))
		buffer_printf(out, " %" PRIu64, reply_number(fields, FIELD_POINTS));
	if (!text_is(status, "unique"))
		buffer_printf(out, " (%.*s)", TEXT_ARGS(status));
}

/* Lists each player's words under the name, from the reply to TALLY words=yes. */
static void
draw_claims(const struct reply *claims)
{
	struct buffer item = { 0 };
	struct wrap wrap = wrap_begin(INDENT);
	struct text data = claims->data;
	struct row next;
	bool has_more = reply_next_row(&data, &next), is_first = true;

	while (has_more) {
		const struct row row = next;
		has_more = reply_next_row(&data, &next);
		const bool is_last = !has_more || !text_equal(row.head, next.head);
		if (is_first) {
			output_printf("\n%s%.*s%s\n%*s", style(BOLD), TEXT_ARGS(row.head),
			    style(PLAIN), INDENT, "");
			wrap.column = INDENT;
		}
		buffer_truncate(&item, 0);
		add_claim(&item, row.fields);
		buffer_add_string(&item, is_last ? "" : ",");
		wrap_add(&wrap, buffer_text(&item));
		if (is_last)
			output_printf("\n");
		is_first = is_last;
	}
	buffer_free(&item);
}

static void
draw_missed(const struct reply *missed)
{
	const uint64_t count = reply_number(missed->fields, FIELD_COUNT);
	struct buffer item = { 0 };
	struct wrap wrap = wrap_begin(INDENT);
	struct row row;

	output_printf(
	    "\n%sWords that nobody found: %" PRIu64 ".%s", style(BOLD), count, style(PLAIN));
	if (count > 0)
		output_printf(" The best:\n%*s", INDENT, "");
	for (struct text data = missed->data; reply_next_row(&data, &row);) {
		buffer_truncate(&item, 0);
		add_spelt_word(&item, row.head, reply_field(row.fields, FIELD_SPELLING));
		buffer_printf(&item, " %" PRIu64 "%s", reply_number(row.fields, FIELD_POINTS),
		    data.length > 0 ? "," : "");
		wrap_add(&wrap, buffer_text(&item));
	}
	output_printf("\n");
	buffer_free(&item);
}

static void
print_tally(const struct reply *reply)
{
	struct text data = reply->data;
	struct row row;
	const bool by_word =
	    reply_next_row(&data, &row) && reply_field(row.fields, FIELD_STATUS).length > 0;

	columns_print_rows(reply,
	    by_word ? COLUMNS(FIELD_WORD, FIELD_POINTS, FIELD_STATUS)
	            : COLUMNS(FIELD_SCORE, FIELD_ACCEPTED, FIELD_UNIQUE, FIELD_REJECTED));
}

static void
ask_and_draw_missed(const struct answered *answered, const struct reply *claims)
{
	struct buffer *out = &answered->connection->out;
	struct row row;

	buffer_printf(out, "SOLVE limit=%d show=spelling", MISSED_SHOWN);
	client_add_options(answered->client, TAKES_SEARCH, out);
	buffer_add_string(out, " except=@rude,");
	for (struct text data = claims->data; reply_next_row(&data, &row);)
		if (text_is(reply_field(row.fields, FIELD_STATUS), "unique") ||
		    text_is(reply_field(row.fields, FIELD_STATUS), "shared"))
			buffer_printf(out, "%.*s,", TEXT_ARGS(reply_field(row.fields, FIELD_WORD)));
	const struct reply missed = connection_send(answered->connection);
	require_ok(&missed);
	draw_missed(&missed);
}

/* With words=yes the user asked for a line for each word, so those are printed as for a pipe. */
static void
draw_tally(const struct answered *answered)
{
	struct buffer *out = &answered->connection->out, store = { 0 };

	if (text_is(client_option(answered->client, OPTION_WORDS), "yes")) {
		print_tally(&answered->reply);
		output_printf("Words that nobody found: %" PRIu64 ".\n",
		    reply_number(answered->reply.fields, FIELD_MISSED));
		return;
	}
	draw_board(answered->board);
	draw_standings(&answered->reply);
	buffer_add_string(out, "TALLY words=yes");
	client_add_options(answered->client, TAKES_SEARCH, out);
	const struct reply claims = require_kept(
	    connection_ask(answered->connection, " --%.*s", TEXT_ARGS(answered->arguments)),
	    &store);
	draw_claims(&claims);
	ask_and_draw_missed(answered, &claims);
	buffer_free(&store);
}

static void
run_tally(struct client *client)
{
	struct buffer players = { 0 };
	struct board board;

	board_take(&board, client, 1);
	if (client->count == 0)
		fail("usage", "tally needs a file of words for each player, after the board");
	for (size_t i = 0; i < client->count; i++)
		add_player(&players, client->arguments[i]);
	require_buffer(&players);
	single_request_send(client, &board,
	    &(struct single_request){ buffer_text(&players), print_tally, .draw = draw_tally });
	buffer_free(&players);
	board_free(&board);
}

/* ---- The commands ---- */

const struct command words_commands[] = {
	{
	    .name = "word",
	    .verb = VERB_WORD,
	    .group = GROUP_PLAYING,
	    .synopsis = "[key=value]... BOARD|-f FILE [WORD]...",
	    .summary = "check players' words",
	    .details =
	        "Prints WORD YES POINTS or WORD NO REASON for each, and exits 1 after any NO.\n"
	        "All that follows the board is a word, whatever it looks like. With none, each\n"
	        "line of standard input is. On a terminal it draws the path.\n"
	        "  only=common|bonus  except=WORD,WORD  show=rank,tier,spelling\n",
	    .example = "bogglec word min=4 CA/TS cats cat",
	    .flags = FLAG(FILE),
	    .arguments_most = SIZE_MAX,
	    .arguments = ARGUMENTS_TEXT,
	    .run = run_word,
	},
	{
	    .name = "tally",
	    .verb = VERB_TALLY,
	    .group = GROUP_PLAYING,
	    .synopsis = "BOARD|-f FILE PLAYER... [words=yes]",
	    .summary = "referee a round",
	    .details =
	        "A PLAYER is a FILE of words, NAME=FILE, or NAME:WORD,WORD.\n"
	        "Prints NAME SCORE ACCEPTED UNIQUE REJECTED for each; or, with words=yes,\n"
	        "NAME WORD POINTS STATUS for each word, and what show=rank,tier,spelling asks.\n"
	        "On a terminal: the standings, each player's words, and the best missed.\n",
	    .example = "bogglec tally CA/TS ann:cat,cats bob:cat,dog",
	    .flags = FLAG(FILE),
	    .arguments_most = SIZE_MAX,
	    .arguments = ARGUMENTS_PLAYERS,
	    .run = run_tally,
	},
	{
	    .name = "lookup",
	    .verb = VERB_LOOKUP,
	    .group = GROUP_PLAYING,
	    .synopsis = "[show=rank,tier,spelling] [WORD]...",
	    .summary = "ask the dictionary alone",
	    .details =
	        "Prints WORD YES or WORD NO for each, and exits 1 after any NO. With no words,\n"
	        "each line of standard input is one.\n",
	    .example = "bogglec lookup cats",
	    .arguments_most = SIZE_MAX,
	    .arguments = ARGUMENTS_TEXT,
	    .run = run_without_board,
	},
	{
	    .name = "define",
	    .verb = VERB_DEFINE,
	    .group = GROUP_PLAYING,
	    .synopsis = "[WORD]...",
	    .summary = "say what words mean",
	    .details =
	        "Prints WORD SENSE for each sense, or WORD - if there is none, and exits 1 after\n"
	        "any word that is not in the dictionary. With no words, each line of standard\n"
	        "input is one. The senses come from the list, or from its definitions=.\n",
	    .example = "bogglec define cats",
	    .arguments_most = SIZE_MAX,
	    .arguments = ARGUMENTS_TEXT,
	    .run = run_without_board,
	},
	{ .name = NULL },
};
