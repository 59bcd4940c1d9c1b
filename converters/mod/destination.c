#include "mod/destination.h"

#include "dialects/mod_loader.h"
#include "install/mod_settings.h"
#include "save/destination.h"

/* `inner` is the output's path below the modloader folder. NULL if Mod Loader reads all that is written there. */
static const char *complaint_of(struct session *session, const struct plan *plan, const char *mods, const char *inner)
{
    struct heap *heap = &session->heap;
    const char *mod = arena_copy(heap, inner, strcspn(inner, "/"));

    if (!*mod)
        return "Mod Loader reads only the folders in " MODS_FOLDER "; name one there, such as " MODS_FOLDER "/mymod/";
    if (*mod == '.' || strstr(inner, "/."))
        return "Mod Loader skips a folder whose name starts with a dot; choose another name";

    const struct mod_settings settings = mod_settings_read(session->map, &session->io.disk, mods);
    if (mod_priority(&settings, mod) == 0)
        return "Mod Loader ignores this mod, as " MODS_SETTINGS " says; choose another name, or change that";
    inner += strlen(mod) + (inner[strlen(mod)] == '/');
    FOR_EACH_ITEM (const struct output_item *, item, plan->items)
        if (!name_ends(item->path, ".csv") && !name_ends(item->path, ".ini") &&
            mod_file_is_ignored(&settings, path_join(heap, inner, item->path)))
            return arena_format(heap, "Mod Loader would ignore its %s, as " MODS_SETTINGS " says; change that",
                                item->path);
    return NULL;
}

const char *mods_folder_of(struct session *session, const char *path)
{
    const char *mods = goes_to_disk(session) ? output_identity(session, path) : NULL;

    while (mods && *path_name(mods) && !same_name(path_name(mods), MODS_FOLDER))
        mods = path_folder(&session->heap, mods);
    return mods && *path_name(mods) ? mods : NULL;
}

void require_loaded_folder(struct session *session, const struct plan *plan)
{
    const char *mods = mods_folder_of(session, plan->path);
    const char *inner = mods ? output_identity(session, plan->path) + strlen(mods) : NULL;
    const char *complaint = mods ? complaint_of(session, plan, mods, inner + (*inner == '/')) : NULL;

    if (complaint)
        report(session->map, C_USAGE, place_at(plan->path, 0), "%s", complaint);
}
