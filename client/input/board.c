#include "client/input/board.h"

#include "client/output/output.h"
#include "proto/files/file.h"

enum { FILE_MIB_MAX = 16, WORD_BYTES_SENT = 4 * WORD_BYTES_MAX };

bool
board_is_given(const struct client *client)
{
	return client->file != NULL || client->board_key != NULL || client->count > 0;
}

static void
read_file(struct board *board, const char *path)
{
	const bool is_input = strcmp(path, "-") == 0;
	struct buffer contents = { 0 };
	struct error error;

	board->file = is_input ? "standard input" : path;
	if (!file_read(is_input ? NULL : path, FILE_MIB_MAX, &contents, NULL, &error))
		fail("input", "%s: %s", quote_name(board->file).text, error.text);
	board_parse_file(board, buffer_text(&contents));
	buffer_free(&contents);
}

/* An argument of several lines, as "$(cat FILE)" gives, is read as that file would be. */
static void
take_text(struct board *board, struct text text)
{
	if (!text_has(text, '\n') && !text_has(text, '\r')) {
		buffer_add(&board->text, text);
		return;
	}
	board->file = "the board";
	board_parse_file(board, text);
}

static void
take_arguments(struct board *board, struct client *client, size_t count)
{
	struct buffer joined = { 0 };

	for (size_t i = 0; i < count; i++)
		buffer_printf(&joined, "%s%s", i > 0 ? " " : "", client->arguments[i]);
	take_text(board, buffer_text(&joined));
	buffer_free(&joined);
	client->count -= count;
	memmove((void *)client->arguments, client->arguments + count,
	    (client->count + 1) * sizeof(char *));
}

void
board_take(struct board *board, struct client *client, size_t arguments_most)
{
	const size_t count = client->count < arguments_most ? client->count : arguments_most;
	const bool all_are_board = arguments_most == SIZE_MAX && count > 0;

	*board = (struct board){ .file = NULL };
	if ((client->file != NULL) + (client->board_key != NULL) + all_are_board > 1)
		fail("usage", "there are two boards; give one, or -f FILE");
	if (client->file != NULL)
		read_file(board, client->file);
	else if (client->board_key != NULL)
		take_text(board, text_of(client->board_key));
	else
		take_arguments(board, client, count);
	if (text_trim(buffer_text(&board->text)).length == 0)
		fail("usage", "%s needs a board, such as CA/TS, or -f FILE", client->command->name);
}

/* The daemon names a row; the user has a file with lines. */
static size_t
line_blamed(const struct board *board, struct text message)
{
	uint64_t row;

	if (!text_skip(&message, TEXT("row ")))
		return board->size_line != 0 ? board->size_line : board->row_lines[0];
	size_t digits = 0;
	while (digits < message.length && ascii_is_digit(text_byte(message, digits)))
		digits++;
	return board
	    ->row_lines[text_number(text_first(message, digits), 1, board->rows, &row) ? row - 1
	                                                                               : 0];
}

void
board_send(struct board *board, struct connection *connection)
{
	buffer_add(&connection->out, TEXT("BOARD -- "));
	buffer_add(&connection->out, buffer_text(&board->text));
	const struct reply reply = connection_ask(connection, "%s", "");

	if (!reply.ok && board->file != NULL)
		fail(quote_bare(reply.code).text, "%s: line %zu: %.*s",
		    quote_name(board->file).text, line_blamed(board, reply.message),
		    TEXT_ARGS(reply.message));
	reply_require_ok(&reply);
	buffer_truncate(&board->text, 0);
	buffer_add(&board->text, reply_field(reply.fields, "board"));
}

void
board_free(struct board *board)
{
	buffer_free(&board->text);
}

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
