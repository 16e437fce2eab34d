#include "client/output/draw_words.h"

#include <sys/param.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "client/output/columns.h"
#include "client/output/style.h"

enum { GROUP_INDENT = 12 };

struct entry {
	struct text word, spellings;
	uint64_t points;
	bool is_bonus;
};

/* A capital for ß is rarely seen. Turkish has İ for i, as the folded word shows. */
static void
add_capitals(struct buffer *out, struct text text, struct text word)
{
	const bool has_dotted_i = memmem(word.at, word.length, "İ", strlen("İ")) != NULL;

	while (text.length > 0) {
		int32_t rune = text_rune(&text);
		rune = rune == 'i' && has_dotted_i ? (int32_t)U'İ' : rune;
		buffer_add_rune(out, (uint32_t)(rune == U'ß' ? rune : utf8proc_toupper(rune)));
	}
}

static bool
is_among(struct text wanted, struct text list)
{
	struct text item;

	while (text_split(&list, '/', &item))
		if (text_equal(item, wanted))
			return true;
	return false;
}

void
draw_spelt(struct buffer *out, struct text word, struct text spellings)
{
	const size_t start = buffer_length(out);
	struct text spelling;

	if (text_is_ascii(spellings)) {
		buffer_add(out, word);
		return;
	}
	while (text_split(&spellings, ',', &spelling)) {
		const size_t before = buffer_length(out), slash = before > start;
		buffer_add_string(out, slash ? "/" : "");
		add_capitals(out, spelling, word);
		const struct text all = buffer_text(require_memory(out->failed ? NULL : out));
		if (slash &&
		    is_among(
		        text_after(all, before + 1), text_after(text_first(all, before), start)))
			buffer_truncate(out, before);
	}
}

/* Within a group the daemon's order stays: it is the order of the reply's bytes. */
static int
compare_entries(const void *a, const void *b)
{
	const struct entry *first = a, *second = b;

	if (first->is_bonus != second->is_bonus)
		return first->is_bonus - second->is_bonus;
	if (first->points != second->points)
		return first->points < second->points ? 1 : -1;
	return (first->word.at > second->word.at) - (first->word.at < second->word.at);
}

static void
print_group(const struct entry *entries, size_t count)
{
	struct buffer spelt = { 0 };
	char label[32];

	snprintf(label, sizeof(label), "%" PRIu64 " point%s", entries->points,
	    entries->points == 1 ? " " : "s");
	output_printf("%s%*s%s %s", style(BOLD), GROUP_INDENT - 1, label, style(PLAIN),
	    style(entries->is_bonus ? DIM : ""));
	struct wrap wrap = wrap_begin(MAX(GROUP_INDENT, strlen(label) + 1));
	for (size_t i = 0; i < count; i++) {
		buffer_truncate(&spelt, 0);
		draw_spelt(&spelt, entries[i].word, entries[i].spellings);
		wrap_add(&wrap, buffer_text(&spelt));
	}
	output_printf("%s\n", style(entries->is_bonus ? PLAIN : ""));
	buffer_free(&spelt);
}

void
draw_words(const struct reply *solved)
{
	struct entry *entries =
	    require_memory(calloc(solved->data.length / 3 + 1, sizeof(*entries)));
	size_t count = 0;
	struct row row;

	for (struct text data = solved->data; reply_next_row(&data, &row);)
		entries[count++] =
		    (struct entry){ row.head, reply_field(row.fields, FIELD_SPELLING),
			    reply_number(row.fields, FIELD_POINTS),
			    text_is(reply_field(row.fields, FIELD_TIER), "bonus") };
	qsort(entries, count, sizeof(*entries), compare_entries);
	for (size_t from = 0, to = 0; from < count; from = to) {
		while (to < count && entries[to].points == entries[from].points &&
		    entries[to].is_bonus == entries[from].is_bonus)
			to++;
		if (entries[from].is_bonus && (from == 0 || !entries[from - 1].is_bonus))
			output_printf("%sBonus words:\n", from > 0 ? "\n" : "");
		print_group(&entries[from], to - from);
	}
	output_printf("%s", count > 0 ? "\n" : "");
	free(entries);
}

void
draw_words_with_paths(const struct reply *solved, struct path_style path_style)
{
	size_t word_width = 0, points_width = 0;
	struct row row;

	for (struct text data = solved->data; reply_next_row(&data, &row);) {
		word_width = MAX(word_width, text_width(row.head));
		points_width = MAX(points_width, reply_field(row.fields, FIELD_POINTS).length);
	}
	for (struct text data = solved->data; reply_next_row(&data, &row);) {
		output_printf("%s%.*s%s%*s %*" PRIu64 "  ", style(BOLD), TEXT_ARGS(row.head),
		    style(PLAIN), (int)(word_width - text_width(row.head)), "", (int)points_width,
		    reply_number(row.fields, FIELD_POINTS));
		path_describe(output(), reply_field(row.fields, FIELD_PATH), path_style);
		columns_print(row.fields, COLUMNS(FIELD_NONE));
	}
	output_printf("\n");
}

void
draw_totals(struct text fields)
{
	const uint64_t count = reply_number(fields, FIELD_COUNT),
	               score = reply_number(fields, FIELD_SCORE);
	const struct text lengths = reply_field(fields, FIELD_LENGTHS);

	output_printf("%s%" PRIu64 " word%s, %" PRIu64 " point%s%s", style(BOLD), count,
	    count == 1 ? "" : "s", score, score == 1 ? "" : "s", style(PLAIN));
	if (count > 0)
		output_printf(
		    "; the longest is %.*s", TEXT_ARGS(reply_field(fields, FIELD_LONGEST)));
	if (count > 0 && lengths.length > 0)
		output_printf("; by length, %.*s", TEXT_ARGS(lengths));
	output_printf("\n");
}
