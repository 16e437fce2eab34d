#include "client/flags.h"

#include "client/input/files.h"
#include "client/output/fail.h"

enum { ROLLS_MAX = 1000000000, SKILL_MAX = 100 };

const struct flag_row flag_rows[FLAGS] = {
	[FLAG_ADDRESS] = { "-c", "ADDRESS", "a path, or [HOST:]PORT" },
	[FLAG_DICT] = { "-d", "LIST", "a name, a file, or @es" },
	[FLAG_PRESET] = { "-r", "PRESET", "the rules, such as big" },
	[FLAG_JSON] = { "--json", NULL, "an object for each reply" },
	[FLAG_TIMEOUT] = { "--timeout", "S", "wait S seconds at most" },
	[FLAG_ENCODING] = { "--encoding", "NAME", NULL },
	[FLAG_HELP] = { "--help", NULL, "with a command, its help" },
	[FLAG_VERSION] = { "--version", NULL, "show the version" },
	[FLAG_COMPLETE] = { "--complete", NULL, NULL },
	[FLAG_FILE] = { "-f", "FILE", "read the board from it" },
	[FLAG_JOBS] = { "-j", "N", NULL },
	[FLAG_ROLLS] = { "-n", "N", NULL },
	[FLAG_SVG] = { "--svg", NULL, NULL },
	[FLAG_TITLE] = { "--title", "TEXT", NULL },
	[FLAG_KEY] = { "--key", NULL, NULL },
	[FLAG_DAILY] = { "--daily", NULL, NULL },
	[FLAG_SECONDS] = { "--seconds", "N", NULL },
	[FLAG_AGAINST] = { "--against", "SKILL", NULL },
	[FLAG_PROMETHEUS] = { "--prometheus", NULL, NULL },
};

/* It leaves in `attached` what follows the name. */
static enum flag
find(const char *word, const char **attached)
{
	for (enum flag flag = 0; flag < FLAGS; flag++) {
		const struct flag_row *row = &flag_rows[flag];
		struct text rest = text_of(strcmp(word, "-h") == 0 ? "--help" : word);
		if (text_skip(&rest, text_of(row->name)) &&
		    (rest.length == 0 ||
		        (row->value != NULL &&
		            (row->name[1] != '-' || text_skip(&rest, TEXT("=")))))) {
			*attached = rest.at;
			return flag;
		}
	}
	fail("usage", "unknown flag %s; bogglec --help lists them", quote(text_of(word)).text);
}

static uint64_t
number_of(enum flag flag, const char *value, uint64_t least, uint64_t most)
{
	uint64_t number;

	if (!text_number(text_of(value), least, most, &number))
		fail("usage", "%s must be a number from %zu to %zu, not %s", flag_rows[flag].name,
		    (size_t)least, (size_t)most, quote(text_of(value)).text);
	return number;
}

static uint64_t
span_of(enum flag flag, const char *value)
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
		[FLAG_TITLE] = &client->title };

	if (flag == FLAG_DICT && client->daemon.dict != NULL)
		fail("usage", "-d is given twice; to merge lists, write -d FILE,also=FILE");
	if (texts[flag] != NULL)
		*texts[flag] = value;
	else if (flag == FLAG_JOBS)
		client->jobs = number_of(flag, value, 1, CONNECTIONS_MAX);
	else if (flag == FLAG_ROLLS)
		client->rolls = number_of(flag, value, 1, ROLLS_MAX);
	else if (flag == FLAG_AGAINST)
		client->skill = number_of(flag, value, 0, SKILL_MAX);
	else if (flag == FLAG_SECONDS)
		client->duration = span_of(flag, value);
	else
		client->daemon.timeout = span_of(flag, value);
}

void
flags_take(struct client *client, const char *word, char ***next)
{
	const char *value;
	const enum flag flag = find(word, &value);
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

void
flags_check(const struct client *client)
{
	const struct subcommand *command = client->command;
	const flag_set allowed = command->flags | (FLAG(FILE) - 1);
	const flag_set foreign = client->flags & ~allowed,
	               formats = client->flags & (FLAG(SVG) | FLAG(PROMETHEUS));

	if (foreign != 0)
		fail("usage", "%s takes no %s; see bogglec %s --help", command->name,
		    flag_rows[__builtin_ctz(foreign)].name, command->name);
	if (formats != 0 && client->json)
		fail("usage", "%s does not go with --json; give one",
		    flag_rows[__builtin_ctz(formats)].name);
	if (client->title != NULL &&
	    quote_first_unsafe(text_of(client->title)) < strlen(client->title))
		fail("usage", "the title %s is not plain UTF-8 text on one line",
		    quote(text_of(client->title)).text);
}
