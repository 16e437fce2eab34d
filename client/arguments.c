#include "client/arguments.h"

#include <stdlib.h>
#include <unistd.h>

#include "client/commands/table.h"
#include "client/output/fail.h"
#include "proto/files/file.h"
#include "proto/schema.h"
#include "proto/util/clock.h"

#define TIMEOUT_DEFAULT (60 * SECOND)

enum { ROLLS_MAX = 1000000000 };

struct parser {
	struct client *client;
	char **next;
	bool flags_ended, has_timeout;
	enum action action;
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

/* The rest of this word, as in -j4 and --timeout=5, or else the next one. */
static const char *
take_value(struct parser *parser, const char *flag, const char *attached)
{
	const char *value = *attached != '\0' ? attached : *parser->next;

	if (value == NULL || *value == '\0')
		fail("usage", "%s needs a value; see bogglec --help", flag);
	parser->next += *attached == '\0';
	return value;
}

static uint64_t
count_of_flag(const char *flag, const char *value, uint64_t most)
{
	uint64_t count;

	if (!text_number(text_of(value), 1, most, &count))
		fail("usage", "%s must be a number from 1 to %zu, not %s", flag, (size_t)most,
		    quote(text_of(value)).text);
	return count;
}

static void
take_short_flag(struct parser *parser, const char *word)
{
	struct client *client = parser->client;
	const char flag[] = { '-', word[1], '\0' };
	const char *value = take_value(parser, flag, word + 2);

	switch (word[1]) {
	case 'c':
		client->daemon.address = value;
		break;
	case 'd':
		client->daemon.dict = value;
		break;
	case 'r':
		client->daemon.preset = value;
		break;
	case 'f':
		client->file = value;
		break;
	case 'j':
		client->jobs = count_of_flag(flag, value, CONNECTIONS_MAX);
		break;
	default:
		client->rolls = count_of_flag(flag, value, ROLLS_MAX);
	}
}

static void
take_timeout(struct parser *parser, const char *attached)
{
	const struct text value = text_of(take_value(parser, "--timeout", attached));

	if (!text_seconds(value, &parser->client->daemon.timeout))
		fail("usage", "--timeout must be seconds, or 0 for never, not %s",
		    quote(value).text);
	parser->has_timeout = true;
}

static void
ask_for(struct parser *parser, enum action action)
{
	parser->action = action > parser->action ? action : parser->action;
}

static void
take_flag(struct parser *parser, const char *word)
{
	struct client *client = parser->client;
	struct text rest = text_of(word);

	if (strcmp(word, "--") == 0)
		parser->flags_ended = true;
	else if (strcmp(word, "--json") == 0)
		client->json = true;
	else if (strcmp(word, "--prometheus") == 0)
		client->prometheus = true;
	else if (strcmp(word, "--svg") == 0)
		client->svg = true;
	else if (strcmp(word, "--key") == 0)
		client->key = true;
	else if (strcmp(word, "--title") == 0 || text_skip(&rest, TEXT("--title=")))
		client->title = take_value(parser, "--title", rest.at != word ? rest.at : "");
	else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
		ask_for(parser, ACTION_HELP);
	else if (strcmp(word, "--version") == 0)
		ask_for(parser, ACTION_VERSION);
	else if (strcmp(word, "--complete") == 0)
		ask_for(parser, ACTION_COMPLETE);
	else if (strcmp(word, "--timeout") == 0 || text_skip(&rest, TEXT("--timeout=")))
		take_timeout(parser, rest.at != word ? rest.at : "");
	else if (strchr("cdrfjn", word[1]) != NULL)
		take_short_flag(parser, word);
	else
		fail("usage", "unknown flag %s; bogglec --help lists them",
		    quote(text_of(word)).text);
	if (client->json)
		fail_in_json();
}

static bool
is_rule_key(struct text key)
{
	return option_find(key, verb_schemas[VERB_RULES].options) != OPTIONS;
}

/* A script may have a player whose name has since become an option, so a file takes precedence. */
static bool
is_player(const struct subcommand *command, struct text key, struct text value)
{
	const option_set never_players = (OPTION_BIT(OPTION_SHARED + 1) - 1) | TAKES(RULES) |
	    TAKES(DICT) | TAKES(TIME) | TAKES(BOARD) | TAKES(WORDS);

	if (command->arguments != ARGUMENTS_PLAYERS || option_find(key, never_players) != OPTIONS)
		return false;
	return option_find(key, verb_schemas[command->verb].options) == OPTIONS ||
	    text_is(value, "-") || (access(value.at, F_OK) == 0 && !file_is_folder(value.at));
}

static void
keep_once(const char **kept, struct text key, struct text value)
{
	if (*kept != NULL || value.length == 0)
		fail("usage", "give %.*s= one value, once", TEXT_ARGS(key));
	*kept = value.at;
}

static void
take_option(struct client *client, const char *word, struct text key, struct text value)
{
	if (client->command->options != 0 && option_find(key, client->command->options) == OPTIONS)
		fail("usage", "%s has no option %s; see bogglec %s --help", client->command->name,
		    quote(key).text, client->command->name);
	if (text_is(key, "board")) {
		keep_once(&client->board_key, key, value);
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

	if (!parser->flags_ended && word[0] == '-' && word[1] != '\0') {
		take_flag(parser, word);
	} else if (command == NULL && strcmp(word, "help") == 0) {
		ask_for(parser, ACTION_HELP);
	} else if (command == NULL) {
		client->command = find_command(word);
	} else if (!parser->flags_ended && command->arguments != ARGUMENTS_RAW &&
	    text_option(text_of(word), &key, &value) && !is_player(command, key, value)) {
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
check_own_flag(const struct subcommand *command, char letter, const char *flag, bool given)
{
	if (given && strchr(command->flags, letter) == NULL)
		fail("usage", "%s takes no %s; see bogglec %s --help", command->name, flag,
		    command->name);
}

static void
check(const struct client *client)
{
	const struct subcommand *command = client->command;

	if (command == NULL)
		fail("usage",
		    "name a command, as in: bogglec solve PERS/LATG/SINE/TERS; bogglec --help lists them");
	check_own_flag(command, 'f', "-f", client->file != NULL);
	check_own_flag(command, 'j', "-j", client->jobs > 1);
	check_own_flag(command, 'n', "-n", client->rolls > 0);
	check_own_flag(command, 'k', "--key", client->key);
	check_own_flag(command, 's', "--svg", client->svg);
	check_own_flag(command, 't', "--title", client->title != NULL);
	if (client->svg && client->json)
		fail("usage", "--svg does not go with --json; give one");
	if (client->title != NULL &&
	    quote_first_unsafe(text_of(client->title)) < strlen(client->title))
		fail("usage", "the title %s is not plain UTF-8 text on one line",
		    quote(text_of(client->title)).text);
	if (client->prometheus && (command->verb != VERB_STATS || client->json))
		fail("usage", "--prometheus goes only with stats, and not with --json");
	if (client->board_key != NULL && strchr(command->flags, 'f') == NULL)
		fail("usage", "%s takes no board; see bogglec %s --help", command->name,
		    command->name);
	if (client->count > command->arguments_most)
		fail("usage", "%s is one argument too many; see bogglec %s --help",
		    quote(text_of(client->arguments[command->arguments_most])).text, command->name);
}

static void
finish_daemon_choice(const struct parser *parser)
{
	const struct subcommand *command = parser->client->command;
	struct daemon_choice *daemon = &parser->client->daemon;

	daemon->command = command->name;
	daemon->need = command->daemon;
	if (!parser->has_timeout && (!command->is_open_ended || daemon->time_key > 0))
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
	if (parser.action != ACTION_RUN)
		return parser.action;
	check(client);
	finish_daemon_choice(&parser);
	return ACTION_RUN;
}

void
arguments_free(struct client *client)
{
	buffer_free(&client->daemon.rule_keys);
	buffer_free(&client->options);
	free((void *)client->arguments);
}
