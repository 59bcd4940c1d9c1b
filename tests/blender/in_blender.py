"""Takes a glb through Blender with its default settings, as docs/blender.md tells a person to.

usage: blender --background --factory-startup --python in_blender.py -- INPUT OUTPUT [NAME=EDIT]...
It prints the CPU time of the export.
"""

import math
import sys
import time

import bpy  # type: ignore[import]


def edit(name: str, verb: str) -> None:
    bpy.ops.object.select_all(action="DESELECT")
    bpy.data.objects[name].select_set(True)
    bpy.context.view_layer.objects.active = bpy.data.objects[name]
    if verb == "delete":
        bpy.ops.object.delete()
        return
    if verb == "copy":
        bpy.ops.object.duplicate()
    item = bpy.context.active_object
    if verb in ("move", "copy"):
        item.location.y += 30.5
    elif verb == "turn":
        item.rotation_mode = "XYZ"
        item.rotation_euler.z += math.pi / 2
    else:
        item.scale = (2, 2, 2)


def main(source: str, result: str, *edits: str) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    # The default shading fails in Debian 12, whose numpy is too new for its Blender.
    bpy.ops.import_scene.gltf(filepath=source, import_shading="FLAT")
    for words in edits:
        edit(*words.split("="))
    start = time.process_time()
    bpy.ops.export_scene.gltf(filepath=result)
    print(f"export seconds: {time.process_time() - start}")


if __name__ == "__main__":
    main(*sys.argv[sys.argv.index("--") + 1:])
