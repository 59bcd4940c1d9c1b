-- MTA has Lua 5.1, and gives each side its own functions.
std = "lua51"
max_line_length = 120

files["converters/mta"] = {read_globals = {"addEventHandler", "resourceRoot"}}

files["converters/mta/loader.lua"] = {read_globals = {
    "createBuilding", "createObject", "destroyElement", "engineAddImage", "engineFreeModel", "engineFreeTXD",
    "engineGetModelPhysicalPropertiesGroup", "engineImageGetFile", "engineImageLinkDFF", "engineImageLinkTXD",
    "engineLoadCOL", "engineLoadIMG", "engineRemoveImage", "engineReplaceCOL", "engineRequestModel", "engineRequestTXD",
    "engineSetModelFlags", "engineSetModelLODDistance", "engineSetModelTXDID", "engineSetModelVisibleTime",
    "getResourceName", "getTickCount", "isElement", "killTimer", "outputDebugString", "resource", "setElementDimension",
    "setElementInterior", "setLowLODElement", "setTimer", "xmlLoadFile", "xmlNodeGetAttributes", "xmlNodeGetChildren",
    "xmlUnloadFile",
}}

files["converters/mta/removals.lua"] = {read_globals = {
    "getElementData", "getElementsByType", "removeWorldModel", "restoreWorldModel",
}}
