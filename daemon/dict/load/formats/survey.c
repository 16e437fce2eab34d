#include "dict/load/formats/survey.h"

#include "proto/files/decode.h"

enum { FEW_LINES = 50, SAMPLED_LINES_MAX = 1024, SAMPLED_TOKENS_MAX = 4096 };

bool
survey_is_bare(struct text text)
{
	size_t ends = 0, others = 0;

	for (size_t i = 1; i < text.length; i++) {
		const uint8_t c = text_byte(text, i), before = text_byte(text, i - 1);
		const bool is_end = c == '\n' || c == '\r';
		ends += is_end & (before > ' ');
		others += !is_end & (c != '\'') & (c != '-') & ((c < 'A') | (c == '|'));
	}
	return others * 4 < ends;
}

static bool
is_enough(size_t fitting, size_t lines, enum evidence evidence)
{
	return fitting > (evidence == EVIDENCE_ANY_LINE ? 0 : lines / 2);
}

/* The delimiter that ends the line's first cell, or NUL. A lone quoted cell counts as a comma. */
static char
delimiter_of(const struct wordlist *list, struct text line)
{
	size_t end = 0;

	if (line.at[0] == '"')
		end = 1 + text_span_until(text_after(line, 1), TEXT("\""));
	end += text_span_until(text_after(line, end), TEXT(",;\t"));
	if (end == line.length)
		return line.at[0] == '"' && line.at[end - 1] == '"' ? ',' : '\0';
	const struct text cell = text_trim(text_first(line, end)), rest = text_after(line, end + 1);
	if (line.at[0] == '"' || !text_has(cell, ' '))
		return line.at[end];
	/* In "cat a small, furry animal" and "cat 1,204" the comma parts no columns. */
	const bool is_prose =
	    line.at[end] != '\t' && rest.length > 0 && rest.at[0] == ' ' && !clue_is_number(rest);
	return (char)(!is_prose && clue_is_phrase(list, cell) ? line.at[end] : '\0');
}

char
survey_delimiter(const struct wordlist *list, struct lines lines, enum evidence evidence)
{
	static const char delimiters[] = "\t;,";
	size_t counts[sizeof(delimiters)] = { 0 }, total = 0, best = 0;
	struct text line;

	for (; lines_next(&lines, &line); total++)
		counts[strchr(delimiters, delimiter_of(list, line)) - delimiters]++;
	for (size_t i = 1; delimiters[i] != '\0'; i++)
		best = counts[i] > counts[best] ? i : best;
	return (char)(is_enough(counts[best], total, evidence) ? delimiters[best] : '\0');
}

bool
survey_next_line(struct lines *lines, struct line_form form, struct text *line, bool *is_heading)
{
	if (!lines_next(lines, line))
		return false;
	*is_heading = form.has_bullets && !decode_skip_bullet(line);
	return true;
}

/* Of the lines that a split parts, how many then have a word or a phrase for their entry. */
struct fit {
	size_t lines, words, phrases;
};

static struct fit
measure_fit(const struct wordlist *list, struct lines lines, struct line_form form)
{
	struct fit fit = { 0, 0, 0 };
	struct line_parts parts;
	struct text line;
	bool is_heading;

	while (survey_next_line(&lines, form, &line, &is_heading)) {
		if (is_heading || !form.split->apply(line, &parts))
			continue;
		fit.lines++;
		if (wordlist_is_word(list, parts.entry))
			fit.words++;
		/* What stands before a bracket may as well be a word with its definition. */
		else if (parts.notes.length == 0 || !text_has(TEXT("(["), parts.notes.at[0]))
			fit.phrases += clue_is_phrase(list, parts.entry);
	}
	return fit;
}

static size_t
count_lines(struct lines lines, size_t *bulleted)
{
	struct text line;
	size_t count = 0;

	for (*bulleted = 0; lines_next(&lines, &line); count++)
		*bulleted += decode_skip_bullet(&line);
	return count;
}

struct line_form
survey_lines(const struct wordlist *list, struct lines lines, enum evidence evidence)
{
	size_t bulleted, most = 0;
	const size_t total = count_lines(lines, &bulleted);
	struct line_form best = { bulleted > total / 2, NULL };

	/* A later split must be clearly better, which past four fifths of the lines none can be. */
	for (size_t i = 0; i < SPLIT_SPACE && most + most / 4 < total; i++) {
		const struct fit fit =
		    measure_fit(list, lines, (struct line_form){ best.has_bullets, &splits[i] });
		if (is_enough(fit.lines, total, evidence) &&
		    fit.words + fit.phrases > fit.lines / 2 &&
		    (best.split == NULL || fit.words > most + most / 4)) {
			most = fit.words;
			best.split = &splits[i];
		}
	}
	return best;
}

/* What a split leaves beside the entries, in lines from all over the file. */
struct notes_sample {
	struct text entries[SAMPLED_LINES_MAX], tokens[SAMPLED_TOKENS_MAX];
	size_t lines, token_count, word_count;
	bool punctuated;
};

bool
survey_is_respelt(const struct wordlist *list, const struct line_parts *parts)
{
	const struct folding plain = { list->folding.language, ACCENTS_STRIP, .join = true };
	struct text rest = parts->notes, token;
	struct word entry, spelling;

	if (!text_token(&rest, &token) || text_equal(token, parts->entry) ||
	    fold_word(plain, parts->entry, &entry) != FOLD_OK)
		return false;
	/* In German the word may have AE where its spelling has Ä. */
	for (int i = 0; i < 2; i++)
		if (fold_word(i == 0 ? plain : list->folding, token, &spelling) == FOLD_OK &&
		    word_equal(&entry, &spelling))
			return true;
	return false;
}

static void
sample_notes(struct notes_sample *sample, const struct wordlist *list, struct lines lines,
    struct line_form form)
{
	size_t bulleted;
	const size_t stride = count_lines(lines, &bulleted) / SAMPLED_LINES_MAX + 1;
	struct line_parts parts;
	struct text line, token;
	bool is_heading;

	*sample = (struct notes_sample){ .lines = 0 };
	for (size_t i = 0; sample->token_count < SAMPLED_TOKENS_MAX &&
	     survey_next_line(&lines, form, &line, &is_heading);
	     i++) {
		if (i % stride != 0 || is_heading)
			continue;
		const bool has_notes = form.split->apply(line, &parts) && parts.notes.length > 0;
		const bool is_respelt = has_notes && survey_is_respelt(list, &parts);
		sample->entries[sample->lines++] = has_notes ? parts.entry : line;
		sample->punctuated |=
		    has_notes && text_span_until(parts.notes, TEXT(".,;([")) < parts.notes.length;
		while (has_notes && sample->token_count < SAMPLED_TOKENS_MAX &&
		    text_token(&parts.notes, &token)) {
			sample->tokens[sample->token_count++] = token;
			token.length -= token.at[token.length - 1] == ',';
			sample->word_count +=
			    !is_respelt && !clue_is_tag(token) && wordlist_is_word(list, token);
		}
	}
}

/*
 * With only a space after the word, a definition must be told from a phrase, a row of words and
 * prose. Definitions are longer than phrases, share some words, and begin differently.
 */
bool
survey_looks_defined(const struct wordlist *list, struct lines lines, struct line_form form)
{
	struct notes_sample sample;
	size_t bulleted;

	form.split = &splits[SPLIT_SPACE];
	if (measure_fit(list, lines, form).words * 4 < count_lines(lines, &bulleted) * 3)
		return false;
	sample_notes(&sample, list, lines, form);
	/* Of a few lines, only longer ones are evidence. */
	return 2 * sample.token_count >= (sample.lines < FEW_LINES ? 5 : 4) * sample.lines &&
	    clue_count_distinct(sample.entries, sample.lines) * 10 >= sample.lines * 8 &&
	    (sample.punctuated ||
	        clue_count_distinct(sample.tokens, sample.token_count) < sample.token_count);
}

bool
survey_drops_words(const struct wordlist *list, struct lines lines, struct line_form form)
{
	struct notes_sample sample;

	sample_notes(&sample, list, lines, form);
	return sample.token_count > sample.lines / 2 &&
	    sample.word_count * 10 >= sample.token_count * 9 &&
	    clue_count_distinct(sample.tokens, sample.token_count) * 10 >= sample.token_count * 8;
}
