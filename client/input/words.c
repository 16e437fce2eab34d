#include "client/input/words.h"

#include "client/output/fail.h"
#include "proto/files/decode.h"
#include "proto/files/file.h"
#include "proto/util/quote.h"

enum { FILE_MIB_MAX = 16, WORD_BYTES_SENT = 4 * WORD_BYTES_MAX };

/* What cannot be letters goes as "-", which the daemon calls not-letters. It judges the rest. */
void
word_add_to_request(struct buffer *out, struct text word)
{
	bool could_be_letters = word.length > 0, ascii = true;

	for (size_t i = 0; i < word.length; i++) {
		ascii &= text_byte(word, i) < 0x80;
		could_be_letters &=
		    text_byte(word, i) >= 0x80 || ascii_is_letter(text_byte(word, i));
	}
	if (!could_be_letters || (!ascii && quote_first_unsafe(word) < word.length))
		word = TEXT("-");
	/* Cut, but so that it is still too long. */
	size_t length = ascii ? WORD_LETTERS_MAX + 1 : WORD_BYTES_SENT;
	while (length < word.length && (text_byte(word, length) & 0xC0) == 0x80)
		length++;
	buffer_add(out, text_first(word, length < word.length ? length : word.length));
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

/* Bytes that are no text spoil only their own line: what a player types is never an error. */
void
words_add_file(struct buffer *out, const char *path)
{
	const struct decode_hints hints = { .legacy = DECODE_LATIN1, .mend = "" };
	struct buffer contents = { 0 };
	struct decoded decoded;
	struct error error;
	struct text line;
	bool first = true;

	if (!file_read(strcmp(path, "-") == 0 ? NULL : path, FILE_MIB_MAX, &contents, NULL, &error))
		fail("input", "%s: %s", quote_name(path).text, error.text);
	const bool is_text = decode_text(&decoded, buffer_text(&contents), &hints, &error);
	for (struct text rest = is_text ? decoded.text : buffer_text(&contents);
	     text_line(&rest, &line);)
		add_word(out, line, &first);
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
