#include "svg/svg.h"

#include "install/reading.h"
#include "save/save.h"
#include "support/numbers.h"
#include "svg/view.h"

#include <math.h>

/* The page, in pixels. */
enum {
    PLOT_LEFT = 64,
    PLOT_TOP = 16,
    PLOT_SIZE = 900,
    PLOT_BOTTOM = PLOT_TOP + PLOT_SIZE,
    PANEL_LEFT = PLOT_LEFT + PLOT_SIZE + 24,
    PANEL_WIDTH = 200,
    PAGE_WIDTH = PANEL_LEFT + PANEL_WIDTH + 16,
    PAGE_HEIGHT = PLOT_BOTTOM + 44,
    LINE_HEIGHT = 24
};

/* Maps with more placements get finer dots, so that streets stay apart. */
enum { SPARSE_PLACEMENTS = 300, DENSE_PLACEMENTS = 20000 };

enum { LINES_PER_ELEMENT = 100 };

struct style {
    const char *id;
    const char *title;
    const char *color;
    double width; /* of a line or a dot, in pixels */
    double opacity;
    bool is_filled;
};

/* clang-format off */
static const struct style LAYER_STYLES[LAYER_COUNT] = {
    [LAYER_WATER]      = {"water",      "Water",          "#d4e8f7", 0.5, 1, .is_filled = true},
    [LAYER_ZONES]      = {"zones",      "Zones",          "#009e73", 0.7, 0.55},
    [LAYER_CULL]       = {"cull",       "Cull boxes",     "#56b4e9", 0.7, 0.8},
    [LAYER_OCCLUDERS]  = {"occluders",  "Occluders",      "#cc79a7", 0.8, 0.9},
    [LAYER_LODS]       = {"lods",       "LODs",           "#e69f00", 3.4, 0.7},
    [LAYER_PATHS]      = {"paths",      "Path links",     "#d5401e", 0.7, 0.9},
    [LAYER_INTERIORS]  = {"interiors",  "In interiors",   "#7b3fc4", 1.6, 0.9},
    [LAYER_PLACEMENTS] = {"placements", "Placements",     "#14283c", 1.6, 0.9},
    [LAYER_MOVES]      = {"moved",      "Moved",          "#0072b2", 0.7, 0.7},
    [LAYER_CHANGED]    = {"changed",    "Changed",        "#0072b2", 1.8, 0.9},
    [LAYER_REMOVED]    = {"removed",    "Removed",        "#d55e00", 1.8, 0.9},
    [LAYER_ADDED]      = {"added",      "Added",          "#009e73", 1.8, 0.9},
};
static const struct style NEW_STYLE    = {"map",    "The new map",  "#bdbdbd", 1.2, 1};
static const struct style TARGET_STYLE = {"target", "Target's map", "#bdbdbd", 2.0, 1};
static const struct style WORLD_STYLE  = {"world",  "World's edge", "#000000", 1.2, 1};
/* clang-format on */

struct canvas {
    struct buffer *out;
    const struct world *world;
    const struct style *backdrop; /* of the second scene */
    struct view view;
    double scale;  /* pixels to a world unit */
    int next_line; /* of the panel, in pixels */
};

static const char *decimal(const struct canvas *canvas, double value, int decimals)
{
    return real_text(canvas->out->heap, round_to(value, decimals));
}

static bool xml_allows(uint32_t character)
{
    return character >= ' ' && !(character >= 0xD800 && character <= 0xDFFF) && character != 0xFFFE &&
           character != 0xFFFF && character <= 0x10FFFF;
}

static void write_escaped(struct buffer *out, const char *text)
{
    enum { REPLACEMENT_CHARACTER = 0xFFFD };
    const char *end = text + strlen(text);

    while (text < end) {
        const uint32_t character = utf8_next(&text, end);
        if (character == '&')
            buffer_add_text(out, "&amp;");
        else if (character == '<')
            buffer_add_text(out, "&lt;");
        else if (character == '>')
            buffer_add_text(out, "&gt;");
        else
            utf8_add(out, xml_allows(character) ? character : REPLACEMENT_CHARACTER);
    }
}

/* A dot is a line of no length with round ends. */
static void write_element(struct buffer *out, const char *name, enum shape_kind kind, const struct point *points,
                          size_t count)
{
    buffer_add_text(out, "<path d=\"");
    for (size_t i = 0; i < count; i++) {
        buffer_add_char(out, i % kind == 0 ? 'M' : 'L');
        buffer_add_real(out, round_to(points[i].x, 1));
        buffer_add_char(out, ' ');
        buffer_add_real(out, round_to(points[i].y, 1));
        if (kind != LINES && (i + 1) % kind == 0)
            buffer_add_text(out, kind == DOTS ? "h0" : "z");
    }
    buffer_add_text(out, "\"><title>");
    write_escaped(out, name);
    buffer_add_text(out, "</title></path>\n");
}

/* A browser tests the pointer against every line of an element whose bounds hold it, so road networks go in pieces. */
static void write_figure(struct buffer *out, const struct figure *figure, enum shape_kind kind)
{
    const size_t total = figure->points.count;
    const size_t piece = kind == LINES ? (size_t)LINES_PER_ELEMENT * LINES : total;

    for (size_t start = 0; start < total; start += piece)
        write_element(out, figure->name, kind, figure->points.items + start,
                      total - start < piece ? total - start : piece);
}

static void open_layer(const struct canvas *canvas, const struct style *style, double magnification)
{
    buffer_format(canvas->out,
                  "<g id=\"%s\" class=\"layer\" stroke=\"%s\" stroke-opacity=\"%s\" stroke-width=\"%s\"%s>\n",
                  style->id, style->color, decimal(canvas, style->opacity, 2),
                  decimal(canvas, style->width * magnification / canvas->scale, 3),
                  style->is_filled ? arena_format(canvas->out->heap, " fill=\"%s\"", style->color) : "");
}

static double magnification_of(const struct scene *scene, enum shape_kind kind)
{
    size_t placements = 0;

    for (enum layer_id layer = LAYER_PLACEMENTS; layer < LAYER_COUNT; layer++)
        placements += scene->layers[layer].shapes;

    if (placements <= SPARSE_PLACEMENTS)
        return kind == DOTS ? 4 : 2;
    return placements <= DENSE_PLACEMENTS && kind == DOTS ? 1.4 : 1;
}

static void write_layer(const struct canvas *canvas, const struct scene *scene, enum layer_id layer,
                        const struct style *style)
{
    if (scene->layers[layer].shapes == 0)
        return;
    open_layer(canvas, style, magnification_of(scene, LAYER_SHAPES[layer]));
    FOR_EACH (const struct figure *, figure, scene->layers[layer].figures)
        write_figure(canvas->out, figure, LAYER_SHAPES[layer]);
    buffer_add_text(canvas->out, "</g>\n");
}

static void write_world_rectangle(const struct canvas *canvas)
{
    const struct world *world = canvas->world;

    buffer_format(canvas->out, "<path d=\"M%d %dH%dV%dH%dz\"><title>The world's edge</title></path>\n",
                  (int)world->min_x, (int)world->min_y, (int)world->max_x, (int)world->max_y, (int)world->min_x);
}

/* A viewport in which coordinates are the world's, with north up. */
static void open_viewport(const struct canvas *canvas, int left, int top, int pixels, const struct view *view)
{
    const char *size = decimal(canvas, view->size, 2);

    buffer_format(canvas->out,
                  "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"%s %s %s %s\">\n"
                  "<g transform=\"scale(1 -1)\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
                  left, top, pixels, pixels, decimal(canvas, view->min_x, 2),
                  decimal(canvas, -(view->min_y + view->size), 2), size, size);
}

static void write_plot(const struct canvas *canvas, const struct scene *scene, const struct scene *target)
{
    open_viewport(canvas, PLOT_LEFT, PLOT_TOP, PLOT_SIZE, &canvas->view);
    write_layer(canvas, scene, LAYER_WATER, &LAYER_STYLES[LAYER_WATER]);
    if (target)
        write_layer(canvas, target, LAYER_PLACEMENTS, canvas->backdrop);
    for (enum layer_id layer = LAYER_ZONES; layer < LAYER_COUNT; layer++)
        write_layer(canvas, scene, layer, &LAYER_STYLES[layer]);
    if (world_is_known(canvas->world)) {
        open_layer(canvas, &WORLD_STYLE, 1);
        write_world_rectangle(canvas);
        buffer_add_text(canvas->out, "</g>\n");
    }
    buffer_add_text(canvas->out, "</g>\n</svg>\n");
}

static int first_tick(const struct view *view, double low)
{
    return (int)ceil(low / view->grid_step) * view->grid_step;
}

static void write_axes(const struct canvas *canvas)
{
    const struct view *view = &canvas->view;
    struct buffer *out = canvas->out;

    buffer_add_text(out, "<g id=\"axes\" fill=\"#555\" font-size=\"12\">\n");
    for (int x = first_tick(view, view->min_x); x <= view->min_x + view->size; x += view->grid_step) {
        const char *at = decimal(canvas, PLOT_LEFT + (x - view->min_x) * canvas->scale, 1);
        buffer_format(out, "<path d=\"M%s %dV%d\" stroke=\"#eee\"/>", at, PLOT_TOP, PLOT_BOTTOM);
        buffer_format(out, "<text x=\"%s\" y=\"%d\" text-anchor=\"middle\">%d</text>\n", at, PLOT_BOTTOM + 16, x);
    }
    for (int y = first_tick(view, view->min_y); y <= view->min_y + view->size; y += view->grid_step) {
        const char *at = decimal(canvas, PLOT_BOTTOM - (y - view->min_y) * canvas->scale, 1);
        buffer_format(out, "<path d=\"M%d %sh%d\" stroke=\"#eee\"/>", PLOT_LEFT, at, PLOT_SIZE);
        buffer_format(out, "<text x=\"%d\" y=\"%s\" dy=\"4\" text-anchor=\"end\">%d</text>\n", PLOT_LEFT - 6, at, y);
    }
    buffer_format(out, "<path d=\"M%d %dh%dV%dH%dz\" fill=\"none\" stroke=\"#bbb\"/>\n", PLOT_LEFT, PLOT_TOP, PLOT_SIZE,
                  PLOT_BOTTOM, PLOT_LEFT);
    buffer_format(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">x in world units; y points north</text>\n</g>\n",
                  PLOT_LEFT + PLOT_SIZE / 2, PLOT_BOTTOM + 36);
}

static void write_remark(struct canvas *canvas, const char *attributes, const char *text)
{
    buffer_format(canvas->out, "<text x=\"%d\" y=\"%d\" %s>%s</text>\n", PANEL_LEFT, canvas->next_line, attributes,
                  text);
    canvas->next_line += LINE_HEIGHT;
}

/* Pointing at the key fades the other layers. That takes no script, as long as keys precede the plot. */
static void write_key(struct canvas *canvas, const struct style *style, enum shape_kind kind, size_t count)
{
    struct buffer *out = canvas->out;
    const char *swatch = kind == DOTS ? "M8 -5h0" : kind == LINES ? "M1 -5h14" : "M2 -11h12v12H2z";

    buffer_format(out, "<style>#%s-key:hover ~ svg .layer:not(#%s) {stroke-opacity: 0.06}</style>\n", style->id,
                  style->id);
    buffer_format(out, "<g id=\"%s-key\" transform=\"translate(%d %d)\">", style->id, PANEL_LEFT, canvas->next_line);
    buffer_format(out, "<rect y=\"-17\" width=\"%d\" height=\"%d\" fill=\"#fff\"/>", PANEL_WIDTH, LINE_HEIGHT);
    buffer_format(out, "<path d=\"%s\" fill=\"%s\" stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"round\"/>",
                  swatch, style->is_filled ? style->color : "none", style->color, kind == DOTS ? 9 : 2);
    buffer_format(out, "<text x=\"26\">%s</text>", style->title);
    if (count > 0)
        buffer_format(out, "<text x=\"%d\" text-anchor=\"end\" fill=\"#555\">%zu</text>", PANEL_WIDTH, count);
    buffer_add_text(out, "</g>\n");
    canvas->next_line += LINE_HEIGHT;
}

static void write_legend(struct canvas *canvas, const struct scene *scene, const struct scene *target)
{
    for (enum layer_id above = LAYER_COUNT; above > LAYER_ZONES; above--)
        if (scene->layers[above - 1].shapes > 0)
            write_key(canvas, &LAYER_STYLES[above - 1], LAYER_SHAPES[above - 1], scene->layers[above - 1].shapes);
    if (target)
        write_key(canvas, canvas->backdrop, DOTS, target->layers[LAYER_PLACEMENTS].shapes);
    if (scene->layers[LAYER_WATER].shapes > 0)
        write_key(canvas, &LAYER_STYLES[LAYER_WATER], BOXES, 0);
    if (world_is_known(canvas->world))
        write_key(canvas, &WORLD_STYLE, BOXES, 0);
    if (canvas->view.outside > 0)
        write_remark(canvas, "fill=\"#c00\"",
                     arena_format(canvas->out->heap, "Too far off to show: %zu", canvas->view.outside));
}

static bool shows_whole_world(const struct view *view, const struct world *world)
{
    return view->min_x <= world->min_x && view->min_x + view->size >= world->max_x && view->min_y <= world->min_y &&
           view->min_y + view->size >= world->max_y;
}

/* A small picture of where a close view lies in the world. */
static void write_locator(struct canvas *canvas)
{
    const struct view *view = &canvas->view;
    const struct world *world = canvas->world;
    const double min_x = fmin(view->min_x, world->min_x);
    const double min_y = fmin(view->min_y, world->min_y);
    const double size = fmax(fmax(view->min_x + view->size, world->max_x) - min_x,
                             fmax(view->min_y + view->size, world->max_y) - min_y);
    const double pixel = size / PANEL_WIDTH;
    const struct view both = {min_x - 2 * pixel, min_y - 2 * pixel, size + 4 * pixel};
    const char *side = decimal(canvas, view->size, 1);

    canvas->next_line += LINE_HEIGHT;
    write_remark(canvas, "fill=\"#555\"", "This view in the world");
    open_viewport(canvas, PANEL_LEFT, canvas->next_line - LINE_HEIGHT / 2, PANEL_WIDTH, &both);
    buffer_format(canvas->out, "<g id=\"locator\" stroke=\"%s\" stroke-width=\"%s\">\n", WORLD_STYLE.color,
                  decimal(canvas, pixel * WORLD_STYLE.width, 1));
    write_world_rectangle(canvas);
    buffer_format(canvas->out, "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" stroke=\"#c00\" fill=\"#fcc\"/>\n",
                  decimal(canvas, view->min_x, 1), decimal(canvas, view->min_y, 1), side, side);
    buffer_add_text(canvas->out, "</g>\n</g>\n</svg>\n");
}

static void write_page(struct canvas *canvas, const char *game, const struct scene *scene, const struct scene *target)
{
    buffer_format(canvas->out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" "
                  "font-size=\"14\">\n"
                  "<style>.layer path:hover {stroke: #f0f; stroke-opacity: 1}</style>\n"
                  "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
                  PAGE_WIDTH, PAGE_HEIGHT, PAGE_WIDTH, PAGE_HEIGHT);
    write_axes(canvas);
    write_remark(canvas, "font-weight=\"bold\"", game);
    write_legend(canvas, scene, target);
    if (world_is_known(canvas->world) && !shows_whole_world(&canvas->view, canvas->world))
        write_locator(canvas);
    write_plot(canvas, scene, target);
    buffer_add_text(canvas->out, "</svg>\n");
}

struct picture {
    struct scene scene;
    struct scene *target; /* or NULL */
};

static void write_picture(struct map *map, const void *subject, struct buffer *out)
{
    const struct picture *picture = subject;
    struct canvas canvas = {out, &GAMES[map->game].world, &TARGET_STYLE, .next_line = PLOT_TOP + LINE_HEIGHT / 2};

    canvas.view = view_fit(canvas.world, &picture->scene, picture->target);
    canvas.scale = PLOT_SIZE / canvas.view.size;
    write_page(&canvas, GAMES[map->game].title, &picture->scene, picture->target);
}

static void write_changes(struct map *map, const void *subject, struct buffer *out)
{
    const struct changes *changes = subject;
    struct canvas canvas = {out, &GAMES[map->game].world, &NEW_STYLE, .next_line = PLOT_TOP + LINE_HEIGHT / 2};
    struct scene scene;
    struct scene backdrop;
    size_t shapes = 0;

    scene_of_changes(map->heap, changes, &scene);
    scene_build(changes->sides[NEW]->map, NULL, 1 << LAYER_PLACEMENTS, &backdrop);
    for (enum layer_id layer = LAYER_MOVES; layer < LAYER_COUNT; layer++)
        shapes += scene.layers[layer].shapes;
    canvas.view = view_fit(canvas.world, &scene, shapes > 0 ? NULL : &backdrop);
    canvas.scale = PLOT_SIZE / canvas.view.size;
    write_page(&canvas, GAMES[map->game].title, &scene, &backdrop);
}

static void plan_picture(struct session *session, struct plan *plan)
{
    struct map *map = plan->map;
    struct map *target = session->target ? session->target : load_target(session, map->game, false);
    const unsigned layers = layers_showing(chosen_section(session));
    struct picture *picture = arena_zeroed(map->heap, sizeof *picture);

    if (layers == 0)
        report(map, C_USAGE, NOWHERE, "a picture shows inst, zone, cull, occl and path, but not %s",
               session->options.section);
    if (map_failed(map))
        return;
    scene_build(map, session->context, layers, &picture->scene);
    scene_add_water(&picture->scene, map);
    scene_add_water(&picture->scene, target);
    scene_add_water(&picture->scene, session->context);
    if (target) {
        picture->target = arena_take(map->heap, sizeof *picture->target);
        scene_build(target, NULL, 1 << LAYER_PLACEMENTS, picture->target);
    }
    plan_one_file(session, plan, ".svg", write_picture, picture);
}

const struct format SVG_FORMAT = {"svg",
                                  ".svg",
                                  "a picture of the map from above",
                                  .plan = plan_picture,
                                  .write_changes = write_changes,
                                  .shows_world = true};
