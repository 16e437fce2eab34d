#include "dict/load/hunspell/hunspell.h"

#include <stdio.h>

#include "dict/load/account.h"
#include "dict/load/hunspell/forms.h"

enum { FORMS_MAX = 10000000, SAMPLED_ONE_IN = 64, FLAGGED_ONE_IN = 20, ENCODING_BYTES = 32 };

struct reader {
	struct wordlist *list;
	struct affixes affixes;
	struct text stems;
	size_t lines_above;
	struct arena stem_memory;
	bool out_of_memory;
	/* The stems that are listed as wrong, and their forms. */
	struct word_set forbidden_stems, forbidden_forms;
	bool applies_affixes;
	struct entry entry; /* of the stem that is being read */
	size_t forms;
};

/* Takes so many lines, any comments, and then the count of stems, with which a .dic begins. */
static bool
skip_count(struct text *text, uint64_t skip)
{
	struct text rest, line, count, remark;

	while (skip-- > 0 && text_line(text, &line))
		continue;
	rest = *text;
	if (!decode_next_line(&rest, &line) || !text_token(&line, &count) || !text_is_digits(count))
		return false;
	*text = rest;
	return !text_token(&line, &remark) || remark.at[0] == '#';
}

bool
hunspell_is_dic(struct text bytes, uint64_t skip)
{
	struct decoded decoded = { .text = bytes };
	size_t lines = 0, flagged = 0;
	struct error ignored;
	struct text line;

	if (decode_wide_encoding(bytes) != NULL &&
	    !decode_text(&decoded, bytes, &(struct decode_hints){ .mend = "" }, &ignored))
		decoded.text = TEXT("");
	if (skip_count(&decoded.text, skip))
		for (; decode_next_line(&decoded.text, &line); lines++)
			flagged += text_has(line, '/');
	decode_free(&decoded);
	return flagged > 0 && flagged * FLAGGED_ONE_IN >= lines;
}

/* ---- Stems ---- */

/* What is before a tab, or before a field such as " po:noun". */
static struct text
without_fields(struct text line)
{
	for (size_t i = 0; i < line.length; i++)
		if (line.at[i] == '\t' ||
		    (line.at[i] == ' ' && i + 3 < line.length && line.at[i + 3] == ':') ||
		    (line.at[i] == ' ' && i + 1 < line.length && line.at[i + 1] == '#'))
			return text_first(line, i);
	return line;
}

/* "walk/DGS po:verb" */
static bool
read_stem(struct reader *reader, struct text line, struct stem *stem)
{
	struct text rest = without_fields(line), flags = TEXT("");

	arena_reset(&reader->stem_memory);
	if (rest.length == 0 || !text_split(&rest, '/', &stem->text))
		return false;
	stem->text = decode_trim(stem->text);
	if (rest.at != NULL)
		text_token(&rest, &flags);
	reader->out_of_memory |=
	    !affixes_read_flags(&reader->affixes, flags, &reader->stem_memory, &stem->flags) ||
	    !affixes_drop_ignored(&reader->affixes, &stem->text, &reader->stem_memory);
	return !reader->out_of_memory && !decode_is_remark(stem->text);
}

/* Visits all of the stems, or a sample. It fails if the visitor does. */
static bool
visit_stems(struct reader *reader, size_t one_in,
    bool (*visit)(struct reader *reader, const struct stem *stem))
{
	struct text rest = reader->stems, line;
	struct stem stem;

	reader->forms = 0;
	for (reader->entry.line = reader->lines_above + 1; text_line(&rest, &line);
	     reader->entry.line++)
		if (reader->entry.line % one_in == 0 && read_stem(reader, line, &stem) &&
		    !visit(reader, &stem))
			return false;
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

static bool
count_form(struct reader *reader)
{
	return ++reader->forms <= FORMS_MAX;
}

static bool
forbid_form(void *context, struct text form)
{
	word_set_add(&((struct reader *)context)->forbidden_forms, form);
	return count_form(context);
}

static bool
note_forbidden(struct reader *reader, const struct stem *stem)
{
	if (!is_forbidden(reader, stem))
		return true;
	word_set_add(&reader->forbidden_stems, stem->text);
	reader->applies_affixes = reader->applies_affixes &&
	    forms_visit(&reader->affixes, stem, &(struct form_visitor){ forbid_form, reader });
	return true;
}

static void
add_word(struct reader *reader, struct text word)
{
	reader->entry.text = word;
	if (!word_set_has(&reader->forbidden_stems, word) &&
	    !affixes_convert(&reader->affixes, word))
		wordlist_add(reader->list, &reader->entry);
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
	reader->entry.is_name = reader->applies_affixes && affixes_case_matters(stem->text);
	if (!is_marked(reader, stem, MARK_NEEDS_AFFIX))
		add_word(reader, stem->text);
	return !reader->applies_affixes ||
	    forms_visit(&reader->affixes, stem, &(struct form_visitor){ add_form, reader });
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
	return forms_visit(&reader->affixes, stem, &(struct form_visitor){ count_only, reader });
}

/* Counting is far quicker than folding and keeping, but is worth it only where a sample says so. */
static bool
has_too_many_forms(struct reader *reader)
{
	return (!visit_stems(reader, SAMPLED_ONE_IN, count_stem) ||
	           reader->forms * SAMPLED_ONE_IN > FORMS_MAX) &&
	    !visit_stems(reader, 1, count_stem);
}

static bool
read_stems(struct reader *reader, struct error *error)
{
	const bool wants_affixes = reader->applies_affixes;

	reader->applies_affixes = wants_affixes && !has_too_many_forms(reader);
	visit_stems(reader, 1, note_forbidden);
	if (!word_set_finish(&reader->forbidden_stems) ||
	    !word_set_finish(&reader->forbidden_forms))
		return FAIL_NO_MEMORY(error);
	if (!visit_stems(reader, 1, add_stem)) {
		reader->applies_affixes = false;
		wordlist_clear(reader->list);
		visit_stems(reader, 1, add_stem);
	}
	if (wants_affixes && !reader->applies_affixes)
		account_warn(reader->list,
		    "its affixes make over %d million forms, so only its stems are loaded; "
		    "write affixes=no to load those at once",
		    FORMS_MAX / 1000000);
	buffer_printf(&reader->list->format, "a Hunspell .dic (%s)",
	    reader->applies_affixes ? "with the affixes of its .aff" : "stems only");
	return !reader->out_of_memory || FAIL_NO_MEMORY(error);
}

/* ---- The two files ---- */

/* What SET names, as iconv(3) knows it; empty if nothing does. */
static void
find_encoding(struct text aff, char *encoding)
{
	struct text line, key, name;

	text_skip(&aff, TEXT("\xEF\xBB\xBF"));
	while (text_line(&aff, &line))
		if (text_token(&line, &key) && text_equal(key, TEXT("SET")) &&
		    text_token(&line, &name)) {
			text_skip(&name, TEXT("microsoft-"));
			snprintf(encoding, ENCODING_BYTES, "%.*s",
			    TEXT_ARGS(text_is(name, "TIS620-2533") ? TEXT("TIS-620") : name));
			return;
		}
}

/*
 * In a UTF-8 .aff a flag is a byte, and may be one that is not UTF-8. So such a file is taken as it
 * is; any other is converted, and then each of its bytes has become a rune.
 */
static bool
decode_aff(struct decoded *decoded, struct text aff, const struct decode_hints *hints,
    struct reader *reader, struct error *error)
{
	const bool is_utf8 = hints->encoding != NULL && text_is(text_of(hints->encoding), "UTF-8");

	if (is_utf8 && !text_has(aff, '\0')) {
		text_skip(&aff, TEXT("\xEF\xBB\xBF"));
		*decoded = (struct decoded){ aff, .encoding = "UTF-8" };
		return true;
	}
	reader->affixes.flags_are_runes = true;
	return decode_text(decoded, aff, hints, error);
}

static bool
read_aff(struct decoded *decoded, struct text aff, const struct decode_hints *hints,
    struct reader *reader, struct error *error)
{
	if (decode_aff(decoded, aff, hints, reader, error) &&
	    affixes_parse(&reader->affixes, decoded->text, reader->list->folding, error))
		return true;
	error_prefix(error, "its .aff file");
	return false;
}

bool
hunspell_read(struct wordlist *list, struct text dic, const struct text *aff,
    const struct source *source, const struct decode_hints *hints, struct error *error)
{
	struct reader reader = { list, .applies_affixes = aff != NULL && !source->stems_only };
	struct decoded decoded_dic = { .encoding = NULL }, decoded_aff = { .encoding = NULL };
	struct decode_hints own_hints = *hints;
	char encoding[ENCODING_BYTES] = "";

	if (aff != NULL) {
		find_encoding(*aff, encoding);
		own_hints.legacy = DECODE_LATIN1; /* as Hunspell has it, without SET */
	}
	own_hints.encoding =
	    hints->encoding == NULL && encoding[0] != '\0' ? encoding : hints->encoding;
	bool ok = (aff == NULL || read_aff(&decoded_aff, *aff, &own_hints, &reader, error)) &&
	    decode_text(&decoded_dic, dic, &own_hints, error);
	if (ok) {
		buffer_printf(&list->format, "%s, ", decoded_dic.encoding);
		reader.stems = decoded_dic.text;
		skip_count(&reader.stems, source->skip);
		reader.lines_above = decode_line_of(decoded_dic.text,
		                         decoded_dic.text.length - reader.stems.length) -
		    1;
		ok = read_stems(&reader, error);
	}
	if ((aff == NULL || aff->length == 0) && !source->stems_only && list->role == ROLE_WORDS)
		account_warn(list,
		    "there is no .aff file beside it, or that is empty, so only its stems are loaded, and some may be no words; "
		    "put that there, or write affixes=no");
	affixes_free(&reader.affixes);
	arena_free(&reader.stem_memory);
	word_set_free(&reader.forbidden_stems);
	word_set_free(&reader.forbidden_forms);
	decode_free(&decoded_dic);
	decode_free(&decoded_aff);
	return ok;
}
