#include "client/input/words.h"

#include "client/input/files.h"
#include "proto/bounds.h"
#include "proto/files/decode.h"
#include "proto/util/quote.h"

enum { WORD_BYTES_SENT = 4 * WORD_BYTES_MAX };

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

/* The words follow a colon, and then each other with commas between. */
static void
add_word(struct buffer *out, struct text word)
{
	if (word.length == 0)
		return;
	if (!text_drop_end(&(struct text){ buffer_text(out).at, buffer_length(out) }, ":"))
		buffer_add_byte(out, ',');
	word_add_to_request(out, word);
}

static bool
take_entry(void *out, const struct list_entry *entry, struct error *error)
{
	(void)error;
	add_word(out, entry->word);
	return true;
}

void
words_add_file(struct buffer *out, const char *path)
{
	input_read_list(
	    &(struct list_reader){ LIST_PLAYED, .path = path, .take = take_entry, .context = out });
}

void
words_add_list(struct buffer *out, struct text list)
{
	struct text word;

	while (text_split(&list, ',', &word))
		add_word(out, decode_trim(word));
}
