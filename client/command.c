/*
 * Reads the command line: flags, a command, its arguments, and key=value options. It also answers
 * --help, for people, and --complete, for shells.
 */
#include "client/command.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/input.h"
#include "proto/clock.h"

enum { COMMANDS_MAX = 32 };

/* All of a program's commands, in the order of --help. */
struct command_list {
	const struct command *each[COMMANDS_MAX];
	size_t count;
};

static struct command_list
list_commands(const struct command *const *tables)
{
	struct command_list list = { .count = 0 };

	for (; *tables != NULL; tables++)
		for (const struct command *command = *tables; command->name != NULL; command++) {
			if (list.count == COMMANDS_MAX)
				fail("limit", "there are too many commands; raise COMMANDS_MAX");
			list.each[list.count++] = command;
		}
	return list;
}

/* ---- Flags ---- */

enum { ROLLS_MAX = 1000000000, DAYS_MAX = 100000, SKILL_MAX = 100 };

/* Every command takes the flags that come before -f. */
#define COMMON_FLAGS (FLAG(FILE) - 1)

static const struct flag_row {
	const char *name;
	const char *value;   /* what it takes, in a word; or NULL */
	const char *summary; /* for --help; NULL if it is left to the commands that take it */
} flag_rows[FLAGS] = {
	[FLAG_ADDRESS] = { "-c", "ADDRESS", "a path, or [HOST:]PORT" },
	[FLAG_DICT] = { "-d", "LIST", "a name, a file, or @es" },
	[FLAG_PRESET] = { "-r", "PRESET", "the rules, such as big" },
	[FLAG_JSON] = { "--json", NULL, "an object for each reply" },
	[FLAG_TIMEOUT] = { "--timeout", "S", NULL },
	[FLAG_ENCODING] = { "--encoding", "NAME", NULL },
	[FLAG_HELP] = { "--help", NULL, "with a command, its help" },
	[FLAG_VERSION] = { "--version", NULL, NULL },
	[FLAG_COMPLETE] = { "--complete", NULL, NULL },
	[FLAG_FILE] = { "-f", "FILE", "read the board from it" },
	[FLAG_JOBS] = { "-j", "N", NULL },
	[FLAG_ROLLS] = { "-n", "N", NULL },
	[FLAG_SVG] = { "--svg", NULL, NULL },
	[FLAG_PDF] = { "--pdf", NULL, NULL },
	[FLAG_TITLE] = { "--title", "TEXT", NULL },
	[FLAG_INSTRUCTIONS] = { "--instructions", "TEXT", NULL },
	[FLAG_KEY] = { "--key", NULL, NULL },
	[FLAG_SOLVE] = { "--solve", "FILE", NULL },
	[FLAG_FROM] = { "--from", "DATE", NULL },
	[FLAG_DAYS] = { "--days", "N", NULL },
	[FLAG_DAILY] = { "--daily", NULL, NULL },
	[FLAG_SECONDS] = { "--seconds", "N", NULL },
	[FLAG_AGAINST] = { "--against", "SKILL", NULL },
	[FLAG_PROMETHEUS] = { "--prometheus", NULL, NULL },
	[FLAG_JOURNAL] = { "--journal", "FILE", NULL },
};

/* Finds the flag that the word names. `attached` gets its value, if that is in the same word. */
static enum flag
find_flag(const char *word, const char **attached)
{
	for (enum flag flag = 0; flag < FLAGS; flag++) {
		const struct flag_row *row = &flag_rows[flag];
		const bool is_long = row->name[1] == '-';
		struct text rest = text_of(strcmp(word, "-h") == 0 ? "--help" : word);
		if (!text_skip(&rest, text_of(row->name)))
			continue;
		if (rest.length > 0 && row->value == NULL)
			continue;
		if (rest.length > 0 && is_long && !text_skip(&rest, TEXT("=")))
			continue;
		*attached = rest.at;
		return flag;
	}
	fail("usage", "unknown flag %s; bogglec --help lists them", quote(text_of(word)).text);
}

static uint64_t
parse_number(enum flag flag, const char *value, uint64_t least, uint64_t most)
{
	uint64_t number;

	if (!text_number(text_of(value), least, most, &number))
		fail("usage", "%s must be a number from %zu to %zu, not %s", flag_rows[flag].name,
		    (size_t)least, (size_t)most, quote(text_of(value)).text);
	return number;
}

static uint64_t
parse_seconds(enum flag flag, const char *value)
{
	uint64_t span;

	if (!text_seconds(text_of(value), &span))
		fail("usage", "%s must be a number of seconds, or 0 for never, not %s",
		    flag_rows[flag].name, quote(text_of(value)).text);
	return span;
}

static void
set_value(struct client *client, enum flag flag, const char *value)
{
	const char **const texts[FLAGS] = { [FLAG_ADDRESS] = &client->daemon.address,
		[FLAG_DICT] = &client->daemon.dict,
		[FLAG_PRESET] = &client->daemon.preset,
		[FLAG_ENCODING] = &input_encoding,
		[FLAG_FILE] = &client->file,
		[FLAG_JOURNAL] = &client->journal,
		[FLAG_SOLVE] = &client->grid,
		[FLAG_FROM] = &client->from,
		[FLAG_INSTRUCTIONS] = &client->instructions,
		[FLAG_TITLE] = &client->title };

	if (flag == FLAG_DICT && client->daemon.dict != NULL)
		fail("usage", "-d is given twice; to merge lists, write -d FILE,also=FILE");
	if (texts[flag] != NULL)
		*texts[flag] = value;
	else if (flag == FLAG_JOBS)
		client->jobs = parse_number(flag, value, 1, CONNECTIONS_MAX);
	else if (flag == FLAG_ROLLS)
		client->rolls = parse_number(flag, value, 1, ROLLS_MAX);
	else if (flag == FLAG_DAYS)
		client->days = parse_number(flag, value, 1, DAYS_MAX);
	else if (flag == FLAG_AGAINST)
		client->skill = parse_number(flag, value, 0, SKILL_MAX);
	else if (flag == FLAG_SECONDS)
		client->duration = parse_seconds(flag, value);
	else
		client->daemon.timeout = parse_seconds(flag, value);
}

/* Takes one flag. Its value is in the same word, as in -j4 and --timeout=5, or in the next. */
static void
take_flag(struct client *client, const char *word, char ***next)
{
	const char *value;
	const enum flag flag = find_flag(word, &value);
	const bool is_own = client->command != NULL && (client->command->flags >> flag & 1);

	client->flags |= (flag_set)1 << flag;
	if (flag == FLAG_JSON) {
		client->json = true;
		fail_in_json();
	}
	if (flag_rows[flag].value == NULL)
		return;
	if (*value == '\0' && **next != NULL)
		value = *(*next)++;
	if (*value == '\0')
		fail("usage", "%s needs a value; see bogglec%s%s --help", flag_rows[flag].name,
		    is_own ? " " : "", is_own ? client->command->name : "");
	set_value(client, flag, value);
}

static void
require_one_line(const char *what, const char *text)
{
	if (text != NULL && quote_first_unsafe(text_of(text)) < strlen(text))
		fail("usage", "the %s %s is not plain UTF-8 text on one line", what,
		    quote(text_of(text)).text);
}

/* Refuses flags that do not go with the command, or with each other. */
static void
check_flags(const struct client *client)
{
	const struct command *command = client->command;
	const flag_set foreign = client->flags & ~(command->flags | COMMON_FLAGS);
	const flag_set formats =
	    client->flags & (FLAG(JSON) | FLAG(SVG) | FLAG(PDF) | FLAG(PROMETHEUS));
	const flag_set later_formats = formats & (formats - 1);

	if (foreign != 0)
		fail("usage", "%s takes no %s; see bogglec %s --help", command->name,
		    flag_rows[__builtin_ctz(foreign)].name, command->name);
	if (later_formats != 0)
		fail("usage", "%s does not go with %s; give one",
		    flag_rows[__builtin_ctz(later_formats)].name,
		    flag_rows[__builtin_ctz(formats)].name);
	require_one_line("title", client->title);
	require_one_line("text of --instructions", client->instructions);
	require_one_line("message", client->own[OPTION_MESSAGE]);
}

/* ---- Options and arguments ---- */

#define TIMEOUT_DEFAULT (60 * SECOND)

struct parser {
	struct client *client;
	struct command_list commands;
	char **next;
	bool flags_ended;
};

static const struct command *
find_command(const struct command_list *all, const char *name)
{
	const char *names[COMMANDS_MAX];

	for (size_t i = 0; i < all->count; i++)
		names[i] = all->each[i]->name;
	const int index = text_choice(text_of(name), names, all->count);
	const int nearest = text_nearest_keyword(text_of(name), names, all->count);
	if (index >= 0)
		return all->each[index];
	if (nearest >= 0)
		fail("usage", "unknown command %s; did you mean %s?", quote(text_of(name)).text,
		    names[nearest]);
	fail("usage", "unknown command %s; bogglec --help lists them", quote(text_of(name)).text);
}

static bool
is_rule_key(struct text key)
{
	return option_find(key, verb_schemas[VERB_RULES].options) != OPTIONS;
}

/* Whether KEY=VALUE is an option of the command. For tally it may be NAME=FILE instead. */
static bool
is_option(const struct command *command, struct text key)
{
	if (command->arguments == ARGUMENTS_PLAYERS)
		return option_find(key, verb_schemas[command->verb].options) != OPTIONS;
	return command->arguments != ARGUMENTS_RAW;
}

/* Keeps the value of an option that may be given only once. */
static void
keep_once(const char **kept, struct text key, struct text value)
{
	if (*kept != NULL || value.length == 0)
		fail("usage", "give %.*s= one value, once", TEXT_ARGS(key));
	*kept = value.at;
}

static _Noreturn void
refuse_option(const struct command *command, struct text key)
{
	for (enum flag flag = 0; flag < FLAGS; flag++)
		if ((command->flags >> flag & 1) &&
		    text_is(key, flag_rows[flag].name + strlen("--")))
			fail("usage", "%s has no option %s; did you mean %s?", command->name,
			    quote(key).text, flag_rows[flag].name);
	fail("usage", "%s has no option %s; see bogglec %s --help", command->name, quote(key).text,
	    command->name);
}

static void
take_list_option(struct client *client, struct text key, struct text value)
{
	struct error error;

	if (!list_set_option(&client->list, key, value.at, &error))
		fail("usage", "%s", error.text);
}

static option_set
options_of(const struct command *command)
{
	return command->verb != VERB_UNKNOWN ? verb_schemas[command->verb].options
	                                     : command->options | command->own_options;
}

/* Keeps a key=value word. Most go with each request; the client uses a few itself. */
static void
take_option(struct client *client, const char *word, struct text key, struct text value)
{
	const enum option own = option_find(key, client->command->own_options);

	if (own != OPTIONS) {
		keep_once(&client->own[own], key, value);
		return;
	}
	if (client->command->options != 0 && option_find(key, client->command->options) == OPTIONS)
		refuse_option(client->command, key);
	if (text_is(key, "board")) {
		keep_once(&client->board_key, key, value);
		return;
	}
	if (option_find(key, options_of(client->command) & TAKES(AVOID)) != OPTIONS) {
		keep_once(&client->avoid, key, value);
		return;
	}
	if (option_find(key, client->command->options & TAKES_LIST_OPTIONS) != OPTIONS) {
		take_list_option(client, key, value);
		return;
	}
	require_one_token(word);
	if (text_is(key, "dict")) {
		keep_once(&client->daemon.dict_key, key, value);
	} else if (text_is(key, "seed") && client->command->writes_seeds) {
		keep_once(&client->seed_key, key, value);
	} else {
		buffer_printf(
		    is_rule_key(key) ? &client->daemon.rule_keys : &client->options, " %s", word);
		client->shows |= text_is(key, "show");
		if (text_is(key, "time"))
			text_seconds(value, &client->daemon.time_key);
	}
}

/* Takes the next word of the command line, whatever it is. */
static void
take_word(struct parser *parser, const char *word)
{
	struct client *client = parser->client;
	const struct command *command = client->command;
	struct text key, value;

	if (!parser->flags_ended && strcmp(word, "--") == 0) {
		parser->flags_ended = true;
	} else if (!parser->flags_ended && word[0] == '-' && word[1] != '\0') {
		take_flag(client, word, &parser->next);
	} else if (command == NULL && strcmp(word, "help") == 0) {
		client->flags |= FLAG(HELP);
	} else if (command == NULL) {
		client->command = find_command(&parser->commands, word);
	} else if (!parser->flags_ended && text_option(text_of(word), &key, &value) &&
	    is_option(command, key)) {
		take_option(client, word, key, value);
	} else {
		client->arguments[client->count++] = word;
		parser->flags_ended |=
		    command->arguments == ARGUMENTS_TEXT || command->arguments == ARGUMENTS_RAW;
	}
	/* However the board was given, what follows it is text. */
	if (command != NULL && command->arguments == ARGUMENTS_TEXT && client->board_key != NULL)
		parser->flags_ended = true;
}

static void
check_command_line(const struct client *client)
{
	const struct command *command = client->command;

	if (command == NULL)
		fail("usage",
		    "name a command, as in: bogglec solve PERS/LATG/SINE/TERS; bogglec --help lists them");
	check_flags(client);
	if (client->board_key != NULL && !(command->flags & FLAG(FILE)))
		fail("usage", "%s takes no board; see bogglec %s --help", command->name,
		    command->name);
	if (client->count > command->arguments_most)
		fail("usage", "%s is one argument too many; see bogglec %s --help",
		    quote(text_of(client->arguments[command->arguments_most])).text, command->name);
}

static void
finish_daemon_choice(struct client *client)
{
	const struct command *command = client->command;
	struct daemon_choice *daemon = &client->daemon;

	daemon->command = command->name;
	daemon->need = command->daemon;
	daemon->from_helper = command->helper != NULL;
	if (!(client->flags & FLAG(TIMEOUT)) && (!command->is_open_ended || daemon->time_key > 0))
		daemon->timeout = TIMEOUT_DEFAULT + daemon->time_key;
}

/* ---- Help ---- */

enum { LINES_MAX = COMMANDS_MAX + GROUPS, COLUMN_WIDTH = 40 };

/* Prints the lines in two columns. `second` is the first line of the second column. */
static void
print_columns(char lines[][2 * COLUMN_WIDTH], size_t count, size_t second)
{
	for (size_t i = 0; i < second || second + i < count; i++)
		output_printf("%-*s%s\n", second + i < count ? COLUMN_WIDTH : 0,
		    i < second ? lines[i] : "", second + i < count ? lines[second + i] : "");
}

static void
show_commands(const struct command_list *all)
{
	static const char *const headings[GROUPS] = { "Solving", "Making", "Playing",
		"The daemon" };
	char lines[LINES_MAX][2 * COLUMN_WIDTH];
	size_t count = 0, second = 0;

	for (size_t i = 0; i < all->count; i++) {
		const struct command *command = all->each[i];
		if (i == 0 || command->group != all->each[i - 1]->group) {
			if (command->group == GROUPS / 2)
				second = count;
			snprintf(lines[count++], sizeof(*lines), "%s", headings[command->group]);
		}
		snprintf(
		    lines[count++], sizeof(*lines), "  %-12s%s", command->name, command->summary);
	}
	print_columns(lines, count, second);
}

static void
show_flags(void)
{
	char lines[FLAGS][2 * COLUMN_WIDTH], head[COLUMN_WIDTH];
	size_t count = 0;

	for (const struct flag_row *flag = flag_rows; flag < flag_rows + FLAGS; flag++) {
		snprintf(head, sizeof(head), "%s %s", flag->name,
		    flag->value != NULL ? flag->value : "");
		if (flag->summary != NULL)
			snprintf(lines[count++], sizeof(*lines), "  %-13s%s", head, flag->summary);
	}
	print_columns(lines, count, (count + 1) / 2);
	output_printf(" ");
	struct wrap wrap = { 1, 1, (size_t)2 * COLUMN_WIDTH };
	for (const struct flag_row *flag = flag_rows; flag < flag_rows + FLAGS; flag++)
		if (flag->summary == NULL && flag != &flag_rows[FLAG_COMPLETE])
			wrap_add(&wrap, text_of(flag->name));
	output_printf("\n");
}

static void
show_overview(const struct command_list *all)
{
	output_printf(
	    "usage: bogglec [FLAG]... COMMAND [argument | key=value]...\n"
	    "Asks boggled about letter grids. If no daemon is running, it runs a private one.\n");
	show_commands(all);
	output_printf("Flags\n");
	show_flags();
	output_printf("The exit status is 0, 1 if the answer is no, or 2 after an error.\n"
	              "For example: bogglec solve PERS/LATG/SINE/TERS min=8\n");
}

static void
show_help(const struct command *command)
{
	output_printf("usage: bogglec %s%s%s\n\n%s\nFor example:\n  %s\n", command->name,
	    command->synopsis[0] != '\0' ? " " : "", command->synopsis, command->details,
	    command->example);
}

/* Lists the command's keys, one on each line; or for NULL, the commands. */
static void
show_completions(const struct command_list *all, const struct command *command)
{
	if (command == NULL) {
		for (size_t i = 0; i < all->count; i++)
			output_printf("%s\n", all->each[i]->name);
		return;
	}
	for (enum option option = 0; option < OPTIONS; option++)
		if (options_of(command) & OPTION_BIT(option))
			output_printf("%s=\n", option_names[option]);
}

/* Answers --help, --version or --complete. Returns false if there is none of them. */
static bool
answer_help_flags(const struct command_list *all, const struct client *client)
{
	if ((client->flags & FLAG(HELP)) && client->command == NULL)
		show_overview(all);
	else if (client->flags & FLAG(HELP))
		show_help(client->command);
	else if (client->flags & FLAG(VERSION))
		output_printf("bogglec %s\n", PACKAGE_VERSION);
	else if (client->flags & FLAG(COMPLETE))
		show_completions(all, client->command);
	else
		return false;
	return true;
}

/* ---- What the programs and their commands call ---- */

void
client_begin(struct client *client, const struct command *const *tables, int argc, char **argv)
{
	output_init();
	struct parser parser = { client, list_commands(tables), .next = argv + (argc > 0) };

	*client = (struct client){ .daemon = { argc > 0 ? argv[0] : "", .jobs = 1 } };
	client->arguments = require_memory(calloc((size_t)argc + 1, sizeof(*client->arguments)));
	while (*parser.next != NULL)
		take_word(&parser, *parser.next++);
	if (answer_help_flags(&parser.commands, client))
		exit(client_end(client));
	check_command_line(client);
	finish_daemon_choice(client);
}

int
client_end(struct client *client)
{
	output_finish();
	buffer_free(&client->daemon.rule_keys);
	buffer_free(&client->options);
	free((void *)client->arguments);
	return (int)client->status;
}

struct text
client_option(const struct client *client, enum option option)
{
	struct text token, key, value;

	for (struct text rest = buffer_text(&client->options); text_token(&rest, &token);)
		if (text_option(token, &key, &value) && text_is(key, option_names[option]))
			return value;
	return TEXT("");
}

int
client_choice(const struct client *client, enum option option, const char *const *keywords,
    size_t count, int by_default)
{
	struct error error;

	if (client->own[option] == NULL)
		return by_default;
	const int choice =
	    choose(option_names[option], text_of(client->own[option]), keywords, count, &error);
	if (choice < 0)
		fail("usage", "%s", error.text);
	return choice;
}

void
client_add_options(const struct client *client, option_set wanted, struct buffer *out)
{
	struct text token, key, value;

	for (struct text rest = buffer_text(&client->options); text_token(&rest, &token);)
		if (text_option(token, &key, &value) && option_find(key, wanted) != OPTIONS)
			buffer_printf(out, " %.*s", TEXT_ARGS(token));
}

void
client_join_arguments(const struct client *client, size_t count, struct buffer *out)
{
	for (size_t i = 0; i < count; i++)
		buffer_printf(out, "%s%s", i > 0 ? " " : "", client->arguments[i]);
}

void
client_raise_status(struct client *client, enum status status)
{
	if (status > client->status)
		client->status = status;
}
