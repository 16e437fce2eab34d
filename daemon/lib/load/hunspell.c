#include "load/hunspell.h"

#include <stdio.h>

#include "load/affixes.h"
#include "proto/error.h"
#include "proto/files/file.h"

enum {
	FORMS_MAX = 10000000,
	SAMPLED_ONE_IN = 64, /* stems, to estimate the number of forms */
	FLAGGED_ONE_IN = 20, /* lines at least must have flags, for a file to look like a .dic */
};

struct reader {
	struct wordlist *list;
	struct affixes affixes;
	struct lines stems;
	struct arena stem_memory;
	bool out_of_memory;
	/* The stems that are listed as wrong, and their forms. */
	struct word_set forbidden_stems, forbidden_forms;
	bool applies_affixes;
	struct list_entry entry; /* of the stem that is being read */
	bool is_name;            /* that stem is a name, even if it begins with a small letter */
	size_t forms;            /* in this pass over the stems */
};

/*
 * Takes `skip` lines, any comments, and then the count of stems with which a .dic begins. It
 * returns whether there was such a count, alone on its line.
 */
static bool
skip_count(struct lines *lines, uint64_t skip)
{
	struct text line, count, remark;

	for (; lines->number < skip; lines->number++)
		if (!text_line(&lines->rest, &line))
			break;
	struct lines below = *lines;
	if (!lines_next(&below, &line))
		return false;
	if (!text_token(&line, &count) || !text_is_digits(count))
		return false;
	*lines = below;
	if (!text_token(&line, &remark))
		return true;
	return remark.at[0] == '#';
}

bool
hunspell_is_dic(struct text text, uint64_t skip)
{
	struct lines lines = { text, 0 };
	size_t stems = 0, flagged = 0;
	struct text line;

	if (!skip_count(&lines, skip))
		return false;
	for (; lines_next(&lines, &line); stems++)
		flagged += text_has(line, '/');
	return flagged > 0 && flagged * FLAGGED_ONE_IN >= stems;
}

/* ---- Stems ---- */

/* Cuts a line at a tab, at a field such as " po:noun", or at a comment. */
static struct text
without_fields(struct text line)
{
	for (size_t i = 0; i < line.length; i++) {
		if (line.at[i] == '\t')
			return text_first(line, i);
		if (line.at[i] != ' ')
			continue;
		if ((i + 3 < line.length && line.at[i + 3] == ':') ||
		    (i + 1 < line.length && line.at[i + 1] == '#'))
			return text_trim(text_first(line, i));
	}
	return line;
}

/* Reads a line such as "walk/DGS po:verb". It returns false if the line has no stem. */
static bool
read_stem(struct reader *reader, struct text line, struct stem *stem)
{
	struct text rest = without_fields(line), flags = TEXT("");

	arena_reset(&reader->stem_memory);
	if (rest.length == 0)
		return false;
	text_split(&rest, '/', &stem->text);
	/* To Hunspell a stray space is part of the stem, which is then no word. */
	if (!reader->applies_affixes)
		stem->text = text_trim_unicode(stem->text);
	if (rest.at != NULL)
		text_token(&rest, &flags);
	if (!affixes_read_flags(&reader->affixes, flags, &reader->stem_memory, &stem->flags))
		reader->out_of_memory = true;
	if (!affixes_drop_ignored(&reader->affixes, &stem->text, &reader->stem_memory))
		reader->out_of_memory = true;
	return !reader->out_of_memory && !line_is_blank_or_comment(stem->text);
}

/* Visits one stem in every `one_in` lines. It fails if the visitor does. */
static bool
visit_stems(struct reader *reader, size_t one_in,
    bool (*visit)(struct reader *reader, const struct stem *stem))
{
	struct text rest = reader->stems.rest, line;
	struct stem stem;

	reader->forms = 0;
	reader->entry.line = reader->stems.number;
	while (text_line(&rest, &line)) {
		reader->entry.line++;
		if (reader->entry.line % one_in != 0)
			continue;
		if (!read_stem(reader, line, &stem))
			continue;
		if (!visit(reader, &stem))
			return false;
	}
	return true;
}

static bool
is_marked(const struct reader *reader, const struct stem *stem, enum mark mark)
{
	return flags_have(stem->flags, reader->affixes.marks[mark]);
}

static bool
is_forbidden(const struct reader *reader, const struct stem *stem)
{
	return is_marked(reader, stem, MARK_FORBIDDEN) ||
	    (reader->affixes.forbids_warned && is_marked(reader, stem, MARK_WARN));
}

/* Counts a form. It fails if there are too many, which is the only way that a visitor fails. */
static bool
count_form(struct reader *reader)
{
	return ++reader->forms <= FORMS_MAX;
}

static bool
forbid_form(void *context, struct text form)
{
	struct reader *reader = context;

	word_set_add(&reader->forbidden_forms, form);
	return count_form(reader);
}

static bool
note_forbidden(struct reader *reader, const struct stem *stem)
{
	if (!is_forbidden(reader, stem))
		return true;
	word_set_add(&reader->forbidden_stems, stem->text);
	if (!reader->applies_affixes)
		return true;
	return affixes_visit_forms(
	    &reader->affixes, stem, &(struct form_visitor){ forbid_form, reader });
}

static void
add_word(struct reader *reader, struct text word)
{
	reader->entry.word = word;
	if (!word_set_has(&reader->forbidden_stems, word) &&
	    !affixes_would_convert(&reader->affixes, word))
		wordlist_add(reader->list, &reader->entry, reader->is_name);
}

static bool
add_form(void *context, struct text form)
{
	struct reader *reader = context;

	if (!word_set_has(&reader->forbidden_forms, form))
		add_word(reader, form);
	return count_form(reader);
}

static bool
add_stem(struct reader *reader, const struct stem *stem)
{
	if (is_forbidden(reader, stem) || is_marked(reader, stem, MARK_ONLY_IN_COMPOUND))
		return true;
	/* Such as iPod and kHz, which are no words in small letters. */
	reader->is_name = reader->applies_affixes && affixes_case_matters(stem->text);
	if (!is_marked(reader, stem, MARK_NEEDS_AFFIX))
		add_word(reader, stem->text);
	if (!reader->applies_affixes)
		return true;
	return affixes_visit_forms(
	    &reader->affixes, stem, &(struct form_visitor){ add_form, reader });
}

static bool
count_only(void *context, struct text form)
{
	(void)form;
	return count_form(context);
}

static bool
count_stem(struct reader *reader, const struct stem *stem)
{
	return affixes_visit_forms(
	    &reader->affixes, stem, &(struct form_visitor){ count_only, reader });
}

/*
 * Finds out early if there are too many forms, as counting them is far quicker than keeping them.
 * It counts them all only if a sample suggests that there are too many.
 */
static bool
has_too_many_forms(struct reader *reader)
{
	const bool sample_fits = visit_stems(reader, SAMPLED_ONE_IN, count_stem);

	if (sample_fits && reader->forms * SAMPLED_ONE_IN <= FORMS_MAX)
		return false;
	return !visit_stems(reader, 1, count_stem);
}

static bool
refuse_too_many(struct error *error)
{
	return FAIL(error, ERROR_LIMIT,
	    "its affixes make over %d million forms; add affixes=no to load only its stems",
	    FORMS_MAX / 1000000);
}

/* Goes through the stems twice: first for the forbidden words, and then for all the others. */
static bool
read_stems(struct reader *reader, struct error *error)
{
	if (reader->applies_affixes && has_too_many_forms(reader))
		return refuse_too_many(error);
	if (!visit_stems(reader, 1, note_forbidden))
		return refuse_too_many(error);
	if (!word_set_finish(&reader->forbidden_stems))
		return FAIL_NO_MEMORY(error);
	if (!word_set_finish(&reader->forbidden_forms))
		return FAIL_NO_MEMORY(error);
	if (!visit_stems(reader, 1, add_stem))
		return refuse_too_many(error);
	buffer_printf(&reader->list->format, "a Hunspell .dic (%s)",
	    reader->applies_affixes ? "with the affixes of its .aff" : "stems only");
	if (reader->out_of_memory)
		return FAIL_NO_MEMORY(error);
	return true;
}

/* ---- The two files ---- */

const char *
hunspell_encoding(struct text aff, char *buffer)
{
	struct text line, key, name;

	decode_take_encoding(&aff, NULL);
	while (text_line(&aff, &line)) {
		if (!text_token(&line, &key) || !text_equal(key, TEXT("SET")))
			continue;
		if (!text_token(&line, &name))
			continue;
		text_skip(&name, TEXT("microsoft-"));
		if (text_is(name, "TIS620-2533"))
			name = TEXT("TIS-620");
		snprintf(buffer, ENCODING_NAME_BYTES_MAX, "%.*s", TEXT_ARGS(name));
		return buffer;
	}
	return NULL;
}

/*
 * In a UTF-8 .aff a flag is a byte, and may be one that is not UTF-8. So such a file is taken as it
 * is; any other is converted, and then each of its bytes has become a rune.
 */
static bool
read_aff(struct reader *reader, const struct hunspell_files *files, struct error *error)
{
	struct text text = buffer_text(files->aff);
	struct encoding encoding = { decode_take_encoding(&text, files->encoding), "encoding=" };

	if (strcmp(encoding.name, DECODE_UTF8) != 0) {
		reader->affixes.was_converted = true;
		if (!decode_file(files->aff, &encoding, error))
			return false;
		text = buffer_text(files->aff);
	}
	return affixes_parse(&reader->affixes, text, reader->list->folding, error);
}

bool
hunspell_read(struct wordlist *list, const struct hunspell_files *files, struct error *error)
{
	struct reader reader = { list, .stems = { files->dic, 0 },
		.applies_affixes = !files->stems_only };

	if (buffer_length(files->aff) == 0 && !files->stems_only)
		return FAIL(error, ERROR_DICT,
		    "it is a Hunspell .dic, but the .aff beside it is missing or empty; put that there, or add affixes=no to load only the stems");
	skip_count(&reader.stems, files->skip);
	bool ok = read_aff(&reader, files, error);
	if (ok)
		ok = read_stems(&reader, error);
	else
		error_prefix(error, "its .aff file");
	affixes_free(&reader.affixes);
	arena_free(&reader.stem_memory);
	word_set_free(&reader.forbidden_stems);
	word_set_free(&reader.forbidden_forms);
	return ok;
}
