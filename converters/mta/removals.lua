-- Hides the game's objects that the map's removeWorldObject elements name, while this resource runs.
local function forEachRemoval(action)
    for _, removal in ipairs(getElementsByType("removeWorldObject", resourceRoot)) do
        local function value(name) return tonumber(getElementData(removal, name)) end
        for _, model in ipairs({value("model"), value("lodModel")}) do
            if model ~= 0 then
                action(model, value("radius"), value("posX"), value("posY"), value("posZ"), value("interior"))
            end
        end
    end
end

addEventHandler("onResourceStart", resourceRoot, function() forEachRemoval(removeWorldModel) end)
addEventHandler("onResourceStop", resourceRoot, function() forEachRemoval(restoreWorldModel) end)
