#include "arguments.h"

#include <stdio.h>

#include "config.h"

enum { HELP_COLUMN = 24 };

/* Not getopt_long(3): it accepts abbreviations, which the next new flag could make ambiguous. */
static bool
take_flag(struct settings *settings, char *const **argv, struct error *error)
{
	struct text value = text_of(*(*argv)++), key;

	value = text_equal(value, TEXT("-h")) ? TEXT("--help") : value;
	if (!text_skip(&value, TEXT("--")) || !text_split(&value, '=', &key))
		return FAIL(error, ERROR_USAGE, "%s is not a flag; boggled --help lists them",
		    quote(value).text);
	const int index = flag_find(key, "--", error);
	if (index < 0)
		return false;
	if (value.at == NULL && flags[index].argument == NULL)
		value = TEXT("yes");
	else if (value.at == NULL && **argv != NULL)
		value = text_of(*(*argv)++);
	settings->given[index] = true;
	return flag_apply(&flags[index], settings, value, "--", error);
}

bool
arguments_parse(struct settings *settings, char *const *argv, struct error *error)
{
	settings_init(settings);
	while (*argv != NULL)
		if (!take_flag(settings, &argv, error))
			return false;
	if (settings->help || settings->version)
		return true;
	return (settings->config == NULL || config_read(settings, false, error)) &&
	    settings_finish(settings, error);
}

void
arguments_write_help(struct buffer *out)
{
	char name[64];

	buffer_add_string(
	    out, "usage: boggled [FLAG]...\n\nAnswers Boggle questions over a socket.\n\n");
	for (size_t i = 0; i < flag_count; i++) {
		snprintf(name, sizeof(name), "--%s %s", flags[i].key,
		    flags[i].argument ? flags[i].argument : "");
		buffer_printf(out, "  %-*s%s\n", HELP_COLUMN, name, flags[i].help);
	}
	buffer_add_string(out,
	    "\n--listen and --dict may be repeated. A LIST is \"empty\", or\n"
	    "  [NAME=]FILE[,lang=xx][,names=keep|skip][,accents=keep|strip]\n"
	    "             [,block=FILE][,encoding=E][,skip=N]\n"
	    "             [,format=lines|words|table|json|hunspell][,column=NAME|N]\n"
	    "             [,affixes=no][,join=yes][,fold=PAIRS|FILE][,block-exact=FILE]\n"
	    "             [,ranks=FILE]...[,common=N][,definitions=FILE]\n"
	    "\nFor example:\n"
	    "  boggled --listen ./boggled.sock --dict /usr/share/dict/french\n");
}
