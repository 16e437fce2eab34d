#include "client/help.h"

#include <stdio.h>

#include "client/commands/table.h"
#include "client/flags.h"

enum { LINES_MAX = SUBCOMMANDS_MAX + GROUPS, COLUMN_WIDTH = 40 };

/* Prints them in two columns, of which the second begins with that line. */
static void
print_columns(char lines[][2 * COLUMN_WIDTH], size_t count, size_t second)
{
	for (size_t i = 0; i < second || second + i < count; i++)
		output_printf("%-*s%s\n", second + i < count ? COLUMN_WIDTH : 0,
		    i < second ? lines[i] : "", second + i < count ? lines[second + i] : "");
}

static void
show_commands(void)
{
	static const char *const headings[GROUPS] = { "Solving", "Making", "Playing",
		"The daemon" };
	const struct subcommands all = subcommands_list();
	char lines[LINES_MAX][2 * COLUMN_WIDTH];
	size_t count = 0, second = 0;

	for (size_t i = 0; i < all.count; i++) {
		const struct subcommand *command = all.each[i];
		if (i == 0 || command->group != all.each[i - 1]->group) {
			second = command->group == GROUPS / 2 ? count : second;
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
	for (const struct flag_row *flag = flag_rows; flag < flag_rows + FLAGS; flag++)
		if (flag->summary == NULL && flag != &flag_rows[FLAG_COMPLETE])
			output_printf(" %s", flag->name);
	output_printf("\n");
}

static void
show_overview(void)
{
	output_printf(
	    "usage: bogglec [FLAG]... COMMAND [argument | key=value]...\n"
	    "Asks boggled about letter grids. If no daemon is running, it runs a private one.\n\n");
	show_commands();
	output_printf("Flags\n");
	show_flags();
	output_printf("The exit status is 0, 1 if the answer is no, or 2 after an error.\n"
	              "For example: bogglec solve PERS/LATG/SINE/TERS min=8\n");
}

void
help_show(const struct subcommand *command)
{
	if (command == NULL)
		show_overview();
	else
		output_printf("usage: bogglec %s%s%s\n\n%s\nFor example:\n  %s\n", command->name,
		    command->synopsis[0] != '\0' ? " " : "", command->synopsis, command->details,
		    command->example);
}

void
help_complete(const struct subcommand *command)
{
	const struct subcommands all = subcommands_list();

	for (size_t i = 0; command == NULL && i < all.count; i++)
		output_printf("%s\n", all.each[i]->name);
	for (enum option option = 0; command != NULL && option < OPTIONS; option++)
		if ((verb_schemas[command->verb].options | command->options) & OPTION_BIT(option))
			output_printf("%s=\n", option_names[option]);
}
