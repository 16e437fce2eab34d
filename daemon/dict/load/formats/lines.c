#include "dict/load/formats/lines.h"

#include "dict/load/account.h"
#include "proto/files/decode.h"

/* Marks count as such if they end one entry in so many. */
enum { MARKED_ONE_IN = 500 };

struct reader {
	struct wordlist *list;
	struct line_form form;
	bool has_marks;
	size_t marked;          /* lines that would lose a mark, if it has them */
	struct examples doubts; /* lines that were skipped, but seem to hold words */
};

static bool
begins_lower(struct text text)
{
	return ascii_is_lower(text_byte(text, 0));
}

/* Above definitions, a title or a header would lose all but its first word, and pass for an entry.
 */
static bool
is_title(const struct reader *reader, struct text first, const struct line_parts *parts,
    struct text rest)
{
	struct text gap, second, third, token, last = parts->entry;

	if (parts->notes.length == 0 || !text_line(&(struct text){ rest.at, rest.length }, &gap) ||
	    !decode_next_line(&rest, &second) || !text_line(&rest, &third) || third.length == 0)
		return false;
	for (struct text tail = parts->notes; text_token(&tail, &token);)
		last = token;
	return gap.length == 0 || (clue_names_words(parts->entry) && clue_names_notes(last)) ||
	    (!begins_lower(first) && begins_lower(second) && begins_lower(third) &&
	        reader->form.split == &splits[SPLIT_SPACE]);
}

/* "Word" above a single column is its header if it is cased unlike the rest, or breaks their order.
 */
static bool
is_header(struct text first, struct lines lines)
{
	struct text second, before, line;
	size_t alike = 0, count = 0;
	bool sorted = true;

	if (!clue_names_words(first) || !lines_next(&lines, &second))
		return false;
	for (before = line = second; count == 0 || lines_next(&lines, &line);
	     before = line, count++) {
		alike += begins_lower(line) == begins_lower(first) &&
		    (line.length < 2 ||
		        begins_lower(text_after(line, 1)) == begins_lower(text_after(first, 1)));
		sorted &= text_compare(before, line) <= 0;
	}
	return alike * 2 < count || (sorted && count > 1 && text_compare(first, second) > 0);
}

/* Lists such as 12dicts end some entries with signs that say what kind of word each is. */
static struct text
without_marks(struct text line)
{
	struct text word = line;

	while (word.length > 0 && text_has(TEXT("%!+^&=#"), word.at[word.length - 1]))
		word.length--;
	return word.length > 1 ? word : line;
}

static void
add_each_word(struct wordlist *list, struct text line, size_t number, struct text separators)
{
	while (line.length > 0) {
		struct entry entry = { text_first(line, text_span_until(line, separators)),
			.line = number };
		line = text_after(line, entry.text.length + (entry.text.length < line.length));
		entry.text = decode_trim(entry.text);
		if (entry.text.length > 2 && entry.text.at[0] == '"' &&
		    entry.text.at[entry.text.length - 1] == '"')
			entry.text = (struct text){ entry.text.at + 1, entry.text.length - 2 };
		wordlist_add(list, &entry);
	}
}

/* A line that is no word, among lines that are. */
static void
read_odd_line(struct reader *reader, struct entry *entry)
{
	struct wordlist *list = reader->list;
	const struct text line = entry->text,
	                  first = text_first(line, text_span_until(line, TEXT(",;\t")));
	const bool has_several = first.length < line.length && wordlist_is_word(list, first);
	struct line_parts parts;

	if (wordlist_is_word(list, without_marks(line))) {
		reader->marked++;
		entry->text = reader->has_marks ? without_marks(line) : line;
	} else if (splits[SPLIT_SPACE].apply(line, &parts) && survey_is_respelt(list, &parts)) {
		*entry = (struct entry){ parts.entry, entry->line, .notes = parts.notes };
	} else if (has_several && wordlist_blocks(list)) {
		add_each_word(list, line, entry->line, TEXT(",;\t"));
		return;
	} else if (has_several && line.at[first.length] == '\t') {
		entry->text = first;
	} else if (has_several ||
	    (list->common.count + list->capitalised.count > 0 &&
	        splits[SPLIT_SEPARATOR].apply(line, &parts) &&
	        wordlist_is_word(list, parts.entry))) {
		examples_add(&reader->doubts, entry);
	}
	wordlist_add(list, entry);
}

static bool
has_sign(struct text line)
{
	bool found = false;

	for (size_t i = 0; i < line.length; i++)
		found |= (text_byte(line, i) < 'A' && line.at[i] != '\'' && line.at[i] != '-') ||
		    line.at[i] == '^' || line.at[i] == '|';
	return found;
}

static void
read_whole_line(struct reader *reader, struct text line, size_t number)
{
	struct entry entry = { line, .line = number };

	if (has_sign(line)) {
		entry.text = decode_trim(split_off_comment(line));
		if (has_sign(entry.text) && !wordlist_is_word(reader->list, entry.text)) {
			read_odd_line(reader, &entry);
			return;
		}
	}
	wordlist_add(reader->list, &entry);
}

static void
read_all(struct reader *reader, struct lines lines)
{
	const struct split *split = reader->form.split;
	struct line_parts parts;
	struct text line;
	bool is_heading;

	for (bool first = true; survey_next_line(&lines, reader->form, &line, &is_heading);
	     first = false) {
		const bool is_split = !is_heading && split != NULL && split->apply(line, &parts);
		if (is_heading || (is_split && first && is_title(reader, line, &parts, lines.rest)))
			wordlist_skip(reader->list, &(struct entry){ line, .line = lines.number });
		else if (is_split)
			wordlist_add(reader->list,
			    &(struct entry){
			        parts.entry, lines.number, parts.count, .notes = parts.notes });
		else
			read_whole_line(reader, line, lines.number);
	}
}

static void
warn_of_doubts(struct reader *reader, struct lines lines)
{
	struct wordlist *list = reader->list;

	if (reader->doubts.count > 0 && list->not_words.count <= list->entries / 2)
		account_warn(list, "%zu skipped line%s to hold words, such as %s; if so, %s",
		    reader->doubts.count, reader->doubts.count == 1 ? " seems" : "s seem",
		    buffer_string(&reader->doubts.text),
		    account_mend(list,
		        "write format=words for all of them, or format=table for the first of each"));
	if (reader->form.split != NULL && list->role != ROLE_DEFINITIONS &&
	    survey_drops_words(list, lines, reader->form))
		account_warn(list,
		    "only the first word of each line was read, but what follows looks like words too; %s",
		    account_mend(
		        list, "write format=words for all of them, or column=1 for the first"));
}

/* Above words and numbers, "word rank" says what the numbers are. */
static void
read_label_of_counts(struct counts *counts, struct lines lines)
{
	struct text line, first, second;

	if (!lines_next(&lines, &line) || !text_token(&line, &first) ||
	    !text_token(&line, &second) || line.length > 0)
		return;
	const struct text label = clue_names_words(first) ? second
	    : clue_names_words(second)                    ? first
	                                                  : TEXT("");
	counts->are_ranks = text_is(label, "rank");
	counts->are_ids = clue_names_other_numbers(label);
}

void
lines_read(struct wordlist *list, struct lines lines, struct line_form form, bool was_guessed)
{
	struct reader reader = { list, .form = form };
	struct lines below = lines;
	struct text first;
	const bool has_header = was_guessed && form.split == NULL && lines_next(&below, &first) &&
	    is_header(first, below);

	read_label_of_counts(&list->counts, lines);
	lines = has_header ? below : lines;
	read_all(&reader, lines);
	if (reader.marked > 0 && reader.marked * MARKED_ONE_IN >= list->entries) {
		wordlist_clear(list);
		buffer_free(&reader.doubts.text);
		reader = (struct reader){ list, form, .has_marks = true };
		read_all(&reader, lines);
	}
	buffer_printf(&list->format, "%s%s%s%s",
	    form.split != NULL ? form.split->name : "a word on each line",
	    form.has_bullets ? ", after a bullet or a number" : "",
	    reader.has_marks ? ", some with marks" : "", has_header ? ", below a header" : "");
	if (was_guessed)
		warn_of_doubts(&reader, lines);
	buffer_free(&reader.doubts.text);
}

void
lines_read_words(struct wordlist *list, struct lines lines, struct text separators)
{
	struct text line;

	buffer_add_string(&list->format, "any number of words on each line");
	while (lines_next(&lines, &line)) {
		decode_skip_bullet(&line);
		add_each_word(list, split_off_comment(line), lines.number, separators);
	}
}
