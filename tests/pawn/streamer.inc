// Stands in for the streamer plugin's include file.
#define STREAMER_TYPE_OBJECT 0

native CreateDynamicObject(model, Float:x, Float:y, Float:z, Float:rx, Float:ry, Float:rz, world = -1, interior = -1,
                           player = -1, Float:streamed = 300.0, Float:drawn = 0.0);
native Streamer_GetVisibleItems(type);
native Streamer_SetVisibleItems(type, count);
