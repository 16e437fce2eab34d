/* Prints a word search: as text, as JSON, or on pages. */
#include <sys/param.h>

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "client/print/print.h"

/* ---- What every form needs ---- */

/* A puzzle that is being printed. */
struct printing {
	struct worksheet *sheet;
	const struct word_search *puzzle;
	struct buffer board; /* in the case that was asked for */
	struct tiles tiles;
	bool is_solved; /* by --solve, and not made */
};

static bool
has_language(const struct worksheet *sheet, const char *code)
{
	return text_starts(text_of(sheet->vocabulary->language), text_of(code));
}

static void
add_in_case(struct buffer *out, const struct worksheet *sheet, struct text capitals)
{
	const bool has_dotless_i = has_language(sheet, "tr") || has_language(sheet, "az");

	while (capitals.length > 0) {
		int32_t rune = text_rune(&capitals);
		if (sheet->is_lower_case)
			rune =
			    rune == 'I' && has_dotless_i ? (int32_t)U'ı' : utf8proc_tolower(rune);
		buffer_add_rune(out, (uint32_t)rune);
	}
}

/* The places of one word. `next` is the index of the first that is not an earlier word's. */
static size_t
count_places(const struct word_search *puzzle, size_t word, size_t next)
{
	size_t count = 0;

	while (next + count < puzzle->place_count && puzzle->places[next + count].word == word)
		count++;
	return count;
}

/* Appends the letters that are in no word, in reading order. */
static void
add_unused(struct buffer *out, const struct printing *printing)
{
	const struct word_search *puzzle = printing->puzzle;
	const struct tiles *tiles = &printing->tiles;
	bool *is_used = require_memory(calloc(tiles->count + 1, sizeof(bool)));

	for (size_t i = 0; i < puzzle->place_count; i++)
		for (size_t j = 0; j < puzzle->places[i].cells; j++)
			is_used[place_cell(tiles, puzzle->places[i], j)] = true;
	for (size_t cell = 0; cell < tiles->count; cell++)
		if (!is_used[cell] && !text_is(tiles->each[cell], "."))
			buffer_add(out, tiles_letters(tiles, cell));
	free(is_used);
}

/* ---- As text ---- */

static void
print_grid(const struct printing *printing)
{
	const struct client *client = printing->sheet->client;
	const struct tiles *tiles = &printing->tiles;

	if (printing->puzzle->number > 1)
		output_printf("\n");
	if (client->title != NULL)
		output_printf("%s\n\n", client->title);
	if (client->instructions != NULL)
		output_printf("%s\n\n", client->instructions);
	for (size_t cell = 0; cell < tiles->count; cell++)
		output_printf("%.*s%c", TEXT_ARGS(tiles->each[cell]),
		    (cell + 1) % tiles->columns == 0 ? '\n' : ' ');
}

/* A line for each place of each word; or for a word with none, one with a dash. */
static void
print_key(const struct printing *printing)
{
	const struct word_search *puzzle = printing->puzzle;
	const bool has_clues = printing->sheet->list == LIST_OF_CLUES;
	const size_t columns = printing->tiles.columns;

	for (size_t word = 0, next = 0; word < puzzle->count; word++) {
		const struct phrase *phrase = puzzle->words[word];
		const size_t end = next + count_places(puzzle, word, next);
		if (next == end)
			output_printf("%s -\n", phrase->written);
		for (; next < end; next++) {
			const struct place place = puzzle->places[next];
			output_printf("%s %zu,%zu %s%s%s\n", phrase->written,
			    place.first / columns + 1, place.first % columns + 1,
			    step_compass(place.step), has_clues ? " " : "",
			    has_clues ? phrase->clue : "");
		}
	}
}

static void
print_text(const struct printing *printing)
{
	const struct worksheet *sheet = printing->sheet;
	const struct word_search *puzzle = printing->puzzle;
	const char *message = sheet->client->own[OPTION_MESSAGE];

	if (printing->is_solved) {
		print_key(printing);
		output_printf("\n");
		add_unused(output(), printing);
		output_printf("\n");
		return;
	}
	print_grid(printing);
	if (sheet->book.has_keys) {
		output_printf("\n");
		print_key(printing);
		if (message != NULL)
			output_printf("\n%s\n", message);
		return;
	}
	for (size_t i = 0; i < puzzle->count && sheet->list != LIST_OF_NOTHING; i++)
		output_printf("%s%s\n", i == 0 ? "\n" : "",
		    sheet->list == LIST_OF_CLUES ? puzzle->words[i]->clue
		                                 : puzzle->words[i]->written);
}

/* ---- As JSON ---- */

static json_t *
path_to_json(const struct tiles *tiles, struct place place)
{
	json_t *path = require_memory(json_array());

	for (size_t i = 0; i < place.cells; i++)
		json_array_append_new(
		    path, require_memory(json_integer((json_int_t)place_cell(tiles, place, i))));
	return path;
}

/* A word that was hidden has a path, and one that was looked for has a list of them. */
static json_t *
words_to_json(const struct printing *printing)
{
	const struct word_search *puzzle = printing->puzzle;
	json_t *words = require_memory(json_array());

	for (size_t word = 0, next = 0; word < puzzle->count; word++) {
		const struct phrase *phrase = puzzle->words[word];
		json_t *paths = require_memory(json_array());
		for (size_t left = count_places(puzzle, word, next); left > 0; left--)
			json_array_append_new(
			    paths, path_to_json(&printing->tiles, puzzle->places[next++]));
		json_array_append_new(words,
		    require_memory(json_pack("{ss sO ss ss*}", "word", phrase->folded,
		        printing->is_solved ? "paths" : "path",
		        printing->is_solved ? paths : json_array_get(paths, 0), "written",
		        phrase->written, "clue", phrase->clue)));
		json_decref(paths);
	}
	return words;
}

static void
print_json(const struct printing *printing)
{
	const struct word_search *puzzle = printing->puzzle;
	json_t *object = json_of_reply(printing->is_solved ? VERB_BOARD : VERB_ROLL, puzzle->reply);
	struct buffer unused = { 0 };

	if (!printing->is_solved)
		json_object_set_new(object, "seed", json_of_text(text_of(puzzle->seed)));
	add_unused(&unused, printing);
	require_buffer(&unused);
	json_object_set_new(object, "words", words_to_json(printing));
	json_object_set_new(object, "rows", tiles_to_json(&printing->tiles));
	json_object_set_new(object, "unused_letters", json_of_text(buffer_text(&unused)));
	json_print(object);
	buffer_free(&unused);
}

/* ---- What a page says ---- */

struct wording {
	const char *language;
	const char *name, *date, *answers;
	const char *find, *solve, *arrows, *count, *message;
};

/* The first is for any other language. */
static const struct wording wordings[] = {
	{ "en", "Name", "Date", "Answers", "Find and circle the hidden words.",
	    "Write the answer to each clue, and circle it in the grid.",
	    "Words run as the arrows show.",
	    "Words to find:", "The unused letters, row by row, begin with a message:" },
	{ "de", "Name", "Datum", "Lösung", "Finde die versteckten Wörter und kreise sie ein.",
	    "Schreibe zu jedem Hinweis das Wort auf und kreise es im Gitter ein.",
	    "Die Pfeile zeigen die Richtungen.", "Gesuchte Wörter:",
	    "Die übrigen Buchstaben beginnen, Zeile für Zeile, mit einer Botschaft:" },
	{ "es", "Nombre", "Fecha", "Soluciones", "Busca y rodea las palabras escondidas.",
	    "Escribe la respuesta a cada pista y rodéala en la sopa de letras.",
	    "Las flechas indican las direcciones.", "Palabras escondidas:",
	    "Las letras sobrantes, fila por fila, empiezan con un mensaje:" },
	{ "fr", "Nom", "Date", "Solution", "Trouve et entoure les mots cachés.",
	    "Écris la réponse à chaque indice et entoure-la dans la grille.",
	    "Les flèches indiquent les directions.", "Mots à trouver\u00A0:",
	    "Les lettres restantes, ligne par ligne, commencent par un message\u00A0:" },
	{ "ru", "Имя", "Дата", "Ответы", "Найди и обведи спрятанные слова.",
	    "Запиши ответ на каждую подсказку и обведи его в сетке.",
	    "Стрелки показывают направления.",
	    "Всего слов:", "Оставшиеся буквы, строка за строкой, начинаются с послания:" },
	{ "hi", "नाम", "दिनांक", "उत्तर", "छिपे हुए शब्द खोजिए और उन पर घेरा लगाइए।",
	    "हर संकेत का उत्तर लिखिए और ग्रिड में उस पर घेरा लगाइए।", "तीर दिशाएँ बताते हैं।",
	    "कुल शब्द:", "बचे हुए अक्षरों की शुरुआत में एक संदेश है:" },
	{ "he", "שם", "תאריך", "פתרון", "מצאו והקיפו את המילים המוסתרות.",
	    "כתבו את התשובה לכל רמז והקיפו אותה בטבלה.", "החצים מראים את הכיוונים.",
	    "מספר המילים:", "האותיות שנותרו, שורה אחר שורה, מתחילות במסר:" },
};

static const struct wording *
wording_of(const struct worksheet *sheet)
{
	for (size_t i = 0; i < COUNT_OF(wordings); i++)
		if (has_language(sheet, wordings[i].language))
			return &wordings[i];
	return &wordings[0];
}

static void
write_instructions(struct buffer *out, const struct printing *printing)
{
	const struct worksheet *sheet = printing->sheet;
	const struct wording *wording = wording_of(sheet);

	if (sheet->client->instructions != NULL) {
		buffer_add_string(out, sheet->client->instructions);
		return;
	}
	buffer_printf(out, "%s %s", sheet->list == LIST_OF_CLUES ? wording->solve : wording->find,
	    wording->arrows);
	if (sheet->list == LIST_OF_NOTHING)
		buffer_printf(out, " %s %zu", wording->count, printing->puzzle->count);
}

/* A clue ends with its cells, as in (6,3) for a phrase; or with their sum, if folding changed them.
 */
static void
write_clue(struct buffer *out, const struct phrase *phrase)
{
	const size_t cells = count_cells(text_of(phrase->folded));
	struct buffer letters = { 0 }, lengths = { 0 };
	size_t sum = 0;
	struct text word;

	for (struct text rest = text_of(phrase->written); text_token(&rest, &word);) {
		phrase_close_up(&letters, word);
		const size_t more = count_cells(buffer_text(&letters)) - sum;
		if (more > 0)
			buffer_printf(&lengths, "%s%zu", sum > 0 ? "," : "", more);
		sum += more;
	}
	buffer_truncate(out, 0);
	if (sum == cells)
		buffer_printf(out, "%s\u00A0(%s)", phrase->clue, buffer_string(&lengths));
	else
		buffer_printf(out, "%s\u00A0(%zu)", phrase->clue, cells);
	buffer_free(&letters);
	buffer_free(&lengths);
}

/* A word that is not in the grid is struck out. */
static void
list_words(struct listing *listing, const struct printing *printing, bool is_key)
{
	const struct word_search *puzzle = printing->puzzle;
	const enum list_kind list = printing->sheet->list;
	struct buffer clue = { 0 };
	char number[NUMBER_BYTES_MAX + 2];

	for (size_t word = 0, next = 0; word < puzzle->count; word++) {
		const struct phrase *phrase = puzzle->words[word];
		const size_t places = count_places(puzzle, word, next);
		const text_style style = TEXT_BEGINS | (places == 0 ? TEXT_STRUCK_OUT : 0);
		next += places;
		if (list == LIST_OF_CLUES) {
			snprintf(number, sizeof(number), "%zu.", word + 1);
			write_clue(&clue, phrase);
			listing_add(listing, text_of(number), text_of(phrase->written), style,
			    buffer_text(&clue));
		} else if (list == LIST_OF_WORDS || is_key) {
			listing_add(listing, TEXT(""), TEXT(""), style, text_of(phrase->written));
		}
	}
	buffer_free(&clue);
}

/* The puzzle has a blank for each cell of the message, and the key has the message itself. */
static void
list_message(struct listing *listing, const struct worksheet *sheet, bool is_key)
{
	const struct phrases *words = &sheet->vocabulary->message;
	struct buffer blanks = { 0 };

	listing_add_wide(listing, 0, "%s", wording_of(sheet)->message);
	for (size_t i = 0; i < words->count; i++) {
		for (size_t cells = count_cells(text_of(words->each[i].folded)); cells > 0; cells--)
			buffer_add_string(&blanks, "__\u00A0");
		buffer_add_string(&blanks, "\u00A0\u00A0\u00A0 ");
	}
	if (is_key)
		listing_add_wide(
		    listing, TEXT_IN_KEY_COLOUR, "%s", sheet->client->own[OPTION_MESSAGE]);
	else
		listing_add_wide(listing, 0, "%s", buffer_string(&blanks));
	buffer_free(&blanks);
}

/* ---- On pages ---- */

#define CELL_MOST 15.0

/* Draws a ring around a word, for the key. */
static void
draw_ring(struct page *page, const struct frame *frame, struct place place)
{
	static const int angles[3][3] = { { 225, 270, 315 }, { 180, 0, 0 }, { 135, 90, 45 } };
	const struct step step = { place.step.down,
		frame->is_mirrored ? -place.step.right : place.step.right };
	const struct point start = frame_centre(frame, place.first);
	const double radius = (step_is_diagonal(step) ? 0.35 : 0.4) * frame->cell,
	             diagonal = 1.41421356;
	const double length =
	    (double)(place.cells - 1) * frame->cell * (step_is_diagonal(step) ? diagonal : 1);

	buffer_printf(page->out,
	    "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" rx=\"%.2f\" fill=\"none\" "
	    "stroke=\"" KEY_COLOUR
	    "\" stroke-width=\"%.3f\" transform=\"rotate(%d %.2f %.2f)\"/>\n",
	    start.x - radius, start.y - radius, length + 2 * radius, 2 * radius, radius,
	    0.04 * frame->cell, angles[step.down + 1][step.right + 1], start.x, start.y);
}

static void
draw_grid(struct page *page, const struct frame *frame, const struct printing *printing)
{
	const struct tiles *tiles = &printing->tiles;

	buffer_printf(page->out,
	    "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" fill=\"none\" stroke=\"black\" stroke-width=\"0.4\"/>\n",
	    frame->corner.x, frame->corner.y, frame->cell * (double)tiles->columns,
	    frame->cell * (double)tiles->rows);
	for (size_t i = 0; i < printing->puzzle->place_count && page->is_key; i++)
		draw_ring(page, frame, printing->puzzle->places[i]);
	for (size_t cell = 0; cell < tiles->count; cell++)
		if (!text_equal(tiles->each[cell], TEXT(".")))
			page_text(page, frame_centre(frame, cell),
			    frame->cell *
			        MIN(0.58, 0.9 / (page_text_width(tiles->each[cell]) + 0.01)),
			    0, tiles->each[cell]);
}

/*
 * The seed is at the foot, so that the key of a printed page can be made later. Words that run
 * leftwards have their grid mirrored, as a text editor would show it, unless directions= has
 * already said which way they run on the page.
 */
static void
add_page(const struct printing *printing, bool is_key)
{
	struct worksheet *sheet = printing->sheet;
	const struct word_search *puzzle = printing->puzzle;
	const struct wording *wording = wording_of(sheet);
	const bool runs_left = runs_right_to_left(text_of(puzzle->words[0]->folded), false);
	const bool is_mirrored = runs_left && !sheet->has_own_directions;
	struct buffer foot = { 0 }, instructions = { 0 };
	struct listing listing = { .each = NULL };

	if (!printing->is_solved)
		buffer_printf(&foot, "seed=%s", puzzle->seed);
	write_instructions(&instructions, printing);
	list_words(&listing, printing, is_key);
	if (sheet->client->own[OPTION_MESSAGE] != NULL)
		list_message(&listing, sheet, is_key);
	struct page page = { &sheet->book, is_key, runs_left, buffer_string(&foot),
		.number = puzzle->number };
	page_begin(&page,
	    &(struct heading){ sheet->client->title, buffer_string(&instructions), wording->name,
	        wording->date, wording->answers, sheet->directions, is_mirrored });
	struct frame frame = page_place_grid(&page, &printing->tiles, CELL_MOST, &listing);
	frame.is_mirrored = is_mirrored;
	draw_grid(&page, &frame, printing);
	page_end(&page, &listing);
	buffer_free(&foot);
	buffer_free(&instructions);
}

void
worksheet_print(struct worksheet *sheet, const struct word_search *puzzle)
{
	struct printing printing = { sheet, puzzle, .is_solved = puzzle->seed == NULL };

	add_in_case(&printing.board, sheet, puzzle->board);
	require_buffer(&printing.board);
	printing.tiles = tiles_of(buffer_text(&printing.board));
	if (sheet->client->json)
		print_json(&printing);
	else if (!sheet->book.is_wanted)
		print_text(&printing);
	if (sheet->book.is_wanted && sheet->book.has_puzzles)
		add_page(&printing, false);
	if (sheet->book.is_wanted && sheet->book.has_keys)
		add_page(&printing, true);
	tiles_free(&printing.tiles);
	buffer_free(&printing.board);
}
