-- Shows a map that gtamap has ported. This script is the same for every map, which is the data beside it.
--
--   models.definition   a <definition> for each model
--   models.img          their DFF, TXD and COL files
--   placements.map      a <building> for each placement; its id names a definition, or is one of the game's own ids

local FOLDER = "gtamap/"

-- Loading takes this much of each frame, so that a city neither freezes the game nor gets the script aborted.
local SLICE_MILLISECONDS = 15

-- A building cannot stand beyond the edge, and only a linked LOD is drawn beyond the distance.
local WORLD_EDGE = 3000
local FARTHEST_DISTANCE = 300
local MOST_LODS_IN_CHAIN = 4

local DAMAGEABLE_BIT = 12
local EVERY_DIMENSION = -1

local archive
local openFile
local timer
local txds = {} -- ids, by name
local txdCount = 0
local models = {} -- by name: its id and distance, or false if MTA had no room for it
local elements = {}
local collisions = {}
local sliceEnd = 0

local function complain(text)
    outputDebugString(getResourceName(resource) .. ": " .. text, 1)
end

local function takeBreath()
    if getTickCount() >= sliceEnd then
        coroutine.yield()
    end
end

local function readRows(name)
    local rows = {}

    openFile = assert(xmlLoadFile(FOLDER .. name, true), name .. " cannot be read")
    for index, node in ipairs(xmlNodeGetChildren(openFile)) do
        rows[index] = xmlNodeGetAttributes(node)
        takeBreath()
    end
    xmlUnloadFile(openFile)
    openFile = nil
    return rows
end

-- Models

local function txdNamed(name)
    if txds[name] == nil then
        txdCount = txdCount + 1
        txds[name] = engineRequestTXD(("%s_%d"):format(getResourceName(resource):sub(1, 16), txdCount))
        if txds[name] then
            engineImageLinkTXD(archive, name .. ".txd", txds[name])
        end
    end
    return txds[name]
end

-- The list has the numbers of the bits.
local function flagsOf(list)
    local flags, isDamageable = 0, false

    for bit in (list or ""):gmatch("%d+") do
        flags = flags + 2 ^ tonumber(bit)
        isDamageable = isDamageable or tonumber(bit) == DAMAGEABLE_BIT
    end
    return flags, isDamageable
end

local function addModel(definition)
    local flags, isDamageable = flagsOf(definition.flags)
    local distance = tonumber(definition.lodDistance)
    local txd = txdNamed(definition.txd)
    local id = txd and
        engineRequestModel(definition.timeIn and "timed-object" or isDamageable and "object-damageable" or "object")

    models[definition.id] = id and {id = id, distance = distance}
    if not id then
        return false
    end
    engineSetModelTXDID(id, txd)
    engineImageLinkDFF(archive, definition.id .. ".dff", id)
    collisions[#collisions + 1] = engineLoadCOL(engineImageGetFile(archive, definition.id .. ".col"))
    engineReplaceCOL(collisions[#collisions], id)
    engineSetModelLODDistance(id, distance, true)
    engineSetModelFlags(id, flags, true)
    if definition.timeIn then
        engineSetModelVisibleTime(id, tonumber(definition.timeIn), tonumber(definition.timeOut))
    end
    return true
end

local function addModels()
    local definitions = readRows("models.definition")
    local missing = 0

    if #definitions > 0 then
        archive = engineLoadIMG(FOLDER .. "models.img")
        assert(archive and engineAddImage(archive), "models.img cannot be added")
    end
    for _, definition in ipairs(definitions) do
        missing = missing + (addModel(definition) and 0 or 1)
        takeBreath()
    end
    if missing > 0 then
        complain(("MTA has no ids left for %d of %d models; stop other resources that add some"):format(missing,
            #definitions))
    end
end

-- Placements

-- Nothing if its model could not be added.
local function modelOf(row)
    local model = models[row.id]

    if model == nil then
        return tonumber(row.id)
    end
    return model and model.id
end

local function placeOf(row)
    return tonumber(row.posX), tonumber(row.posY), tonumber(row.posZ),
        tonumber(row.rotX) or 0, tonumber(row.rotY) or 0, tonumber(row.rotZ) or 0
end

-- Only 500 objects show at once, so they serve just where a building cannot.
local function needsObject(row)
    local x, y = placeOf(row)

    return math.max(math.abs(x), math.abs(y)) >= WORLD_EDGE or (tonumber(row.dimension) or 0) > 0 or
        (not models[row.id] and engineGetModelPhysicalPropertiesGroup(modelOf(row)) ~= -1)
end

local function addBuilding(row)
    local x, y, z, rx, ry, rz = placeOf(row)
    local isMade, building = pcall(createBuilding, modelOf(row), x, y, z, rx, ry, rz, tonumber(row.interior) or 0)

    return isMade and building
end

local function addObject(row, isLod)
    local x, y, z, rx, ry, rz = placeOf(row)
    local object = createObject(modelOf(row), x, y, z, rx, ry, rz, isLod)
    local dimension = tonumber(row.dimension) or 0

    if object then
        setElementInterior(object, tonumber(row.interior) or 0)
        setElementDimension(object, dimension > 0 and dimension or EVERY_DIMENSION)
    end
    return object
end

-- The row and then its LODs. A model that is drawn far and has none stands in for itself.
local function chainOf(row, lods)
    local chain = {row}

    while #chain <= MOST_LODS_IN_CHAIN do
        local last = chain[#chain]
        local lod = (last.lodParent or "") ~= "" and lods[last.lodUniqueID]
        if not (lod and modelOf(lod)) then
            break
        end
        chain[#chain + 1] = lod
    end
    if #chain == 1 and models[row.id] and models[row.id].distance > FARTHEST_DISTANCE then
        chain[2] = row
    end
    return chain
end

-- A LOD belongs to one building, so each placement gets a copy of its own. An object's LOD can have none.
local function addChain(chain)
    local asObjects = false

    for _, row in ipairs(chain) do
        asObjects = asObjects or needsObject(row)
    end
    local nearer = not asObjects and addBuilding(chain[1])
    asObjects = not nearer
    nearer = nearer or addObject(chain[1], false)
    elements[#elements + 1] = nearer or nil
    for index = 2, asObjects and math.min(#chain, 2) or #chain do
        local lod = nearer and (asObjects and addObject or addBuilding)(chain[index], true)
        if lod then
            elements[#elements + 1] = lod
            setLowLODElement(nearer, lod)
        end
        nearer = lod
    end
end

local function addPlacements()
    local rows = readRows("placements.map")
    local lods = {}

    for _, row in ipairs(rows) do
        if row.uniqueID then
            lods[row.uniqueID] = row
        end
    end
    for _, row in ipairs(rows) do
        if not row.uniqueID and modelOf(row) then
            addChain(chainOf(row, lods))
        end
        takeBreath()
    end
end

-- Starting and stopping

local loading = coroutine.create(function()
    addModels()
    addPlacements()
end)

local function loadSlice()
    sliceEnd = getTickCount() + SLICE_MILLISECONDS
    local isSound, fault = coroutine.resume(loading)

    if not isSound then
        complain(tostring(fault))
    end
    timer = coroutine.status(loading) == "suspended" and setTimer(loadSlice, 1, 1)
end

local function destroyAll(list)
    for _, element in ipairs(list) do
        if isElement(element) then
            destroyElement(element)
        end
    end
end

-- Whatever uses a thing goes before it does.
local function freeAll()
    if timer then
        killTimer(timer)
    end
    if openFile then
        xmlUnloadFile(openFile)
    end
    destroyAll(elements)
    destroyAll(collisions)
    if archive then
        engineRemoveImage(archive)
    end
    for _, model in pairs(models) do
        if model then
            engineFreeModel(model.id)
        end
    end
    for _, txd in pairs(txds) do
        if txd then
            engineFreeTXD(txd)
        end
    end
end

addEventHandler("onClientResourceStart", resourceRoot, loadSlice)
addEventHandler("onClientResourceStop", resourceRoot, freeAll)
