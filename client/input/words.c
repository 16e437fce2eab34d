#include "client/input/words.h"

#include "client/output/fail.h"
#include "proto/files/file.h"
#include "proto/files/json.h"
#include "proto/util/quote.h"

enum { FILE_MIB_MAX = 16, WORD_BYTES_SENT = 4 * WORD_BYTES_MAX };

/*
 * What cannot be letters goes as "-", which the daemon calls not-letters. It judges the rest. A
 * list with join=yes closes up spaces, hyphens and apostrophes alike, so a space goes as a hyphen.
 */
void
word_add_to_request(struct buffer *out, struct text word)
{
	bool could_be_letters = word.length > 0, ascii = true, has_joints = false;

	for (size_t i = 0; i < word.length; i++) {
		const bool is_letter =
		    text_byte(word, i) >= 0x80 || ascii_is_letter(text_byte(word, i));
		ascii &= text_byte(word, i) < 0x80;
		has_joints |= !is_letter;
		could_be_letters &= is_letter || text_has(TEXT(" -'"), word.at[i]);
	}
	if (!could_be_letters || (!ascii && quote_first_unsafe(word) < word.length) ||
	    (has_joints && (word.length > WORD_BYTES_MAX || word.at[0] == '-')))
		word = TEXT("-");
	/* Cut, but so that it is still too long. */
	size_t length = ascii && !has_joints ? WORD_LETTERS_MAX + 1 : WORD_BYTES_SENT;
	while (length < word.length && (text_byte(word, length) & 0xC0) == 0x80)
		length++;
	word = text_first(word, length < word.length ? length : word.length);
	for (struct text piece; text_split(&word, ' ', &piece);) {
		buffer_add(out, piece);
		buffer_add_string(out, word.at != NULL ? "-" : "");
	}
}

static void
add_word(struct buffer *out, struct text word, bool *first)
{
	word = decode_trim(word);
	if (word.length == 0)
		return;
	buffer_add_string(out, *first ? "" : ",");
	word_add_to_request(out, word);
	*first = false;
}

/* A number beside a word is its place or its points. */
static void
add_line(struct buffer *out, struct text line, struct text separators, bool *first)
{
	line = decode_trim(line);
	decode_skip_bullet(&line);
	const bool has_several = text_span_until(line, separators) < line.length;
	while (line.length > 0) {
		struct text word = text_first(line, text_span_until(line, separators));
		line = text_after(line, word.length + (word.length < line.length));
		word = decode_trim(word);
		if (word.length > 2 && word.at[0] == '"' && word.at[word.length - 1] == '"')
			word = (struct text){ word.at + 1, word.length - 2 };
		decode_skip_bullet(&word);
		if (!has_several || !text_is_digits(word))
			add_word(out, word, first);
	}
}

/* Spaces part words only in a file of one line, with nothing else to part them. */
static void
add_lines(struct buffer *out, struct text text)
{
	const struct text marks = TEXT(",;\t"), trimmed = decode_trim(text);
	const bool is_row = text_span_until(trimmed, TEXT("\r\n,;\t")) == trimmed.length;
	struct buffer plain = { 0 };
	struct text line;
	bool first = true;

	decode_add_plain_spaces(&plain, text);
	for (text = buffer_text(require_memory(plain.failed ? NULL : &plain));
	     text_line(&text, &line);)
		add_line(out, line, is_row ? TEXT(" ") : marks, &first);
	buffer_free(&plain);
}

/* It adds nothing unless the text is a list of strings. */
static bool
add_json(struct buffer *out, struct text text)
{
	struct error ignored;
	json_t *list = NULL;
	size_t strings = 0;
	bool first = true;

	json_file_read(text, &list, &ignored);
	while (json_is_string(json_array_get(list, strings)))
		strings++;
	const bool is_list = json_is_array(list) && strings == json_array_size(list);
	for (size_t i = 0; is_list && i < strings; i++)
		add_word(out,
		    (struct text){ json_string_value(json_array_get(list, i)),
		        json_string_length(json_array_get(list, i)) },
		    &first);
	json_decref(list);
	return is_list;
}

/* Bytes that are no text spoil only their own line: what a player types is never an error. */
void
words_add_file(struct buffer *out, const char *path, const struct language_source *language)
{
	struct buffer contents = { 0 };
	struct decoded decoded;
	struct error error;

	if (!file_read(strcmp(path, "-") == 0 ? NULL : path, FILE_MIB_MAX, &contents, NULL, &error))
		fail("input", "%s: %s", quote_name(path).text, error.text);
	if (!language_decode(&decoded, buffer_text(&contents), path, language, &error)) {
		complain("warning: %s: %s", quote_name(path).text, error.text);
		decoded.text = buffer_text(&contents);
	}
	if (!add_json(out, decoded.text))
		add_lines(out, decoded.text);
	decode_free(&decoded);
	buffer_free(&contents);
}

void
words_add_list(struct buffer *out, struct text list)
{
	struct text word;
	bool first = true;

	while (text_split(&list, ',', &word))
		add_word(out, word, &first);
}
