#include "client/arguments.h"

#include <stdlib.h>

#include "client/commands/table.h"
#include "client/flags.h"
#include "client/output/fail.h"
#include "proto/schema.h"
#include "proto/util/clock.h"

#define TIMEOUT_DEFAULT (60 * SECOND)

struct parser {
	struct client *client;
	char **next;
	bool flags_ended;
};

static const struct subcommand *
find_command(const char *name)
{
	const struct subcommands all = subcommands_list();
	const char *names[SUBCOMMANDS_MAX];

	for (size_t i = 0; i < all.count; i++)
		names[i] = all.each[i]->name;
	const int index = text_choice(text_of(name), names, all.count);
	const int nearest = text_nearest(text_of(name), names, all.count);
	if (index >= 0)
		return all.each[index];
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
is_option(const struct subcommand *command, struct text key)
{
	if (command->arguments == ARGUMENTS_PLAYERS)
		return option_find(key, verb_schemas[command->verb].options) != OPTIONS;
	return command->arguments != ARGUMENTS_RAW;
}

static void
keep_once(const char **kept, struct text key, struct text value)
{
	if (*kept != NULL || value.length == 0)
		fail("usage", "give %.*s= one value, once", TEXT_ARGS(key));
	*kept = value.at;
}

static _Noreturn void
refuse_option(const struct subcommand *command, struct text key)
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
options_of(const struct subcommand *command)
{
	return command->verb != VERB_UNKNOWN ? verb_schemas[command->verb].options
	                                     : command->options;
}

static void
take_option(struct client *client, const char *word, struct text key, struct text value)
{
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

static void
take_word(struct parser *parser, const char *word)
{
	struct client *client = parser->client;
	const struct subcommand *command = client->command;
	struct text key, value;

	if (!parser->flags_ended && strcmp(word, "--") == 0) {
		parser->flags_ended = true;
	} else if (!parser->flags_ended && word[0] == '-' && word[1] != '\0') {
		flags_take(client, word, &parser->next);
	} else if (command == NULL && strcmp(word, "help") == 0) {
		client->flags |= FLAG(HELP);
	} else if (command == NULL) {
		client->command = find_command(word);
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
check(const struct client *client)
{
	const struct subcommand *command = client->command;

	if (command == NULL)
		fail("usage",
		    "name a command, as in: bogglec solve PERS/LATG/SINE/TERS; bogglec --help lists them");
	flags_check(client);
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
	const struct subcommand *command = client->command;
	struct daemon_choice *daemon = &client->daemon;

	daemon->command = command->name;
	daemon->need = command->daemon;
	if (!(client->flags & FLAG(TIMEOUT)) && (!command->is_open_ended || daemon->time_key > 0))
		daemon->timeout = TIMEOUT_DEFAULT + daemon->time_key;
}

enum action
arguments_parse(struct client *client, int argc, char **argv)
{
	struct parser parser = { client, .next = argv + (argc > 0) };

	*client = (struct client){ .jobs = 1 };
	client->arguments = require_memory(calloc((size_t)argc + 1, sizeof(*client->arguments)));
	while (*parser.next != NULL)
		take_word(&parser, *parser.next++);
	if (client->flags & FLAG(HELP))
		return ACTION_HELP;
	if (client->flags & FLAG(VERSION))
		return ACTION_VERSION;
	if (client->flags & FLAG(COMPLETE))
		return ACTION_COMPLETE;
	check(client);
	finish_daemon_choice(client);
	return ACTION_RUN;
}

void
arguments_free(struct client *client)
{
	buffer_free(&client->daemon.rule_keys);
	buffer_free(&client->options);
	free((void *)client->arguments);
}
