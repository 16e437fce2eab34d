#include "client/input/phrases.h"

#include <stdlib.h>

#include "client/input/files.h"
#include "client/output/output.h"
#include "proto/bounds.h"
#include "proto/files/decode.h"
#include "proto/util/quote.h"

static void
add(struct phrases *phrases, struct text phrase)
{
	/* The array doubles whenever its length is a power of two. */
	if ((phrases->count & (phrases->count - 1)) == 0)
		phrases->each = require_memory(
		    reallocarray((void *)phrases->each, 2 * phrases->count + 1, sizeof(char *)));
	phrases->each[phrases->count++] = require_memory(strndup(phrase.at, phrase.length));
}

void
phrases_add_list(struct phrases *phrases, struct text list)
{
	struct text phrase;

	while (text_split(&list, ',', &phrase))
		if (decode_trim(phrase).length > 0)
			add(phrases, decode_trim(phrase));
}

static bool
take_entry(void *phrases, const struct list_entry *entry, struct error *error)
{
	(void)error;
	add(phrases, entry->word);
	return true;
}

void
phrases_add_file(
    struct phrases *phrases, const char *path, enum list_use use, struct list_options options)
{
	input_read_list(&(struct list_reader){
	    use, options, path, .joins_phrases = true, .take = take_entry, .context = phrases });
}

void
phrases_remove(struct phrases *phrases, size_t index)
{
	free(phrases->each[index]);
	phrases->count--;
	memmove((void *)&phrases->each[index], (void *)&phrases->each[index + 1],
	    (phrases->count - index) * sizeof(char *));
}

void
phrases_free(struct phrases *phrases)
{
	for (size_t i = 0; i < phrases->count; i++)
		free(phrases->each[i]);
	free((void *)phrases->each);
}

void
phrase_close_up(struct buffer *out, struct text phrase)
{
	static const char *const joints[] = { " ", "-", "'", ".", "’", "‘", "‐", "‑", "–",
		"\u00A0" };

	while (phrase.length > 0) {
		size_t i = 0;
		while (i < COUNT_OF(joints) && !text_skip(&phrase, text_of(joints[i])))
			i++;
		if (i == COUNT_OF(joints)) {
			buffer_add_byte(out, phrase.at[0]);
			phrase = text_after(phrase, 1);
		}
	}
}

void
phrase_add_to_request(struct buffer *out, struct text phrase)
{
	const size_t before = buffer_length(out);

	phrase_close_up(out, phrase);
	const struct text word = text_after(buffer_text(out), before);
	bool is_safe = word.length > 0 && word.length <= WORD_BYTES_MAX &&
	    quote_first_unsafe(word) == word.length;
	for (size_t i = 0; i < word.length; i++)
		is_safe &= text_byte(word, i) >= 0x80 || ascii_is_letter(text_byte(word, i));
	if (!is_safe) {
		buffer_truncate(out, before);
		buffer_add_byte(out, '-');
	}
}
