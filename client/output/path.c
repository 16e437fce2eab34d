#include "client/output/path.h"

#include "client/output/tiles.h"
#include "proto/reply.h"

struct path
path_of(struct text cells)
{
	struct path path = { .steps = 0 };
	struct text item;
	uint64_t cell;

	while (path.steps < COUNT_OF(path.cells) && text_split(&cells, ',', &item) &&
	    text_number(item, 0, UINT16_MAX, &cell))
		path.cells[path.steps++] = (uint16_t)cell;
	return path;
}

/* A longer jump went the other way, over the edge. */
static int
sign_between(size_t from, size_t to)
{
	const int sign = (to > from) - (to < from);

	return to > from + 1 || from > to + 1 ? -sign : sign;
}

struct step
path_step(const struct path *path, size_t index, size_t columns)
{
	const size_t from = path->cells[index], to = path->cells[index + 1];

	return (struct step){ sign_between(from / columns, to / columns),
		sign_between(from % columns, to % columns) };
}

const char *
step_arrow(struct step step)
{
	static const char *const arrows[3][3] = { { "↖", "↑", "↗" }, { "←", "", "→" },
		{ "↙", "↓", "↘" } };

	return arrows[step.down + 1][step.right + 1];
}

const char *
step_compass(struct step step)
{
	static const char *const compass[3][3] = { { "NW", "N", "NE" }, { "W", "", "E" },
		{ "SW", "S", "SE" } };

	return compass[step.down + 1][step.right + 1];
}

struct path_style
path_style_of(struct text board, struct text rules)
{
	struct tiles tiles = tiles_of(board);

	tiles_free(&tiles);
	return (struct path_style){ tiles.columns,
		text_is(reply_field(rules, FIELD_RULE_MOVES), "line") };
}

void
path_describe(struct buffer *out, struct text cells, struct path_style style)
{
	const struct path path = path_of(cells);

	buffer_printf(
	    out, "%zu,%zu", path.cells[0] / style.columns + 1, path.cells[0] % style.columns + 1);
	for (size_t i = 0; i + 1 < path.steps && (i == 0 || !style.is_line); i++)
		buffer_printf(out, " %s", step_arrow(path_step(&path, i, style.columns)));
	if (style.is_line && path.steps > 1)
		buffer_printf(out, " %s", step_compass(path_step(&path, 0, style.columns)));
}
