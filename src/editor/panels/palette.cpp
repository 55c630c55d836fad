#include "core/text.hpp"
#include "editor/panels/browsers.hpp"

namespace enfilade::editor {
namespace {

namespace fs = std::filesystem;

std::vector<Brush> blockout_brushes() {
    const auto block = [](const char* shape, const Json& more, const char* color) {
        Json table{{"shape", shape}};
        table.update(more);
        table.update({{"color", color}, {"pattern", "concrete"}});
        return Json{{"block", table}};
    };
    const Json hills{{0, 0, 0, 0}, {0, 2, 1, 0}, {0, 1, 3, 0}, {0, 0, 0, 0}};
    return {{"Floor", "floor", block("box", {{"size", {40, 1, 40}}}, "#8d9096"), -0.5F, "", Vec3(40, 8, 40)},
            {"Wall", "wall", block("box", {{"size", {6, 3, 0.3}}}, "#b9b4a8"), 1.5F},
            {"Box", "box", block("box", {{"size", {1, 1, 1}}}, "#c98f4f"), 0.5F},
            {"Ramp", "ramp", block("ramp", {{"size", {2, 1, 4}}}, "#b9b4a8"), 0.5F},
            {"Stairs", "stairs", block("stairs", {{"size", {2, 1.5, 2.5}}, {"steps", 8}}, "#b9b4a8"), 0.75F},
            {"Cylinder", "cylinder", block("cylinder", {{"radius", 0.5}, {"height", 3}}, "#b9b4a8"), 1.5F},
            {"Sphere", "sphere", block("sphere", {{"size", {1, 1, 1}}}, "#c98f4f"), 0.5F},
            {"Terrain",
             "terrain",
             {{"block",
               {{"shape", "height_field"},
                {"size", {60, 60}},
                {"heights", hills},
                {"detail", 6},
                {"color", "#7d8f4e"},
                {"pattern", "ground"}}}},
             0,
             "",
             Vec3(60, 12, 60)}};
}

/// Those whose component the game's features have.
std::vector<Brush> marker_brushes(const Vocabulary& vocabulary) {
    std::vector<Brush> brushes{
        {"Empty place", "place", Json::object()},
        {"Spawner", "spawner", {{"spawner", Json::object()}}, 0, "", {}, "prefab", {"spawner", "prefab"}},
        {"Trigger volume", "volume", {{"volume", {4, 3, 4}}}, 1.5F},
        {"Light", "light", {{"light", Json::object()}}, 2.5F},
        {"Swarm", "swarm", {{"swarm", Json::object()}}},
        {"Sound", "sound", {{"sound", Json::object()}}, 1, "", {}, "sound", {"sound", "name"}}};
    const std::deque<Field>& parts = vocabulary.find_kind(PrefabId::kind)->parts;
    std::erase_if(brushes, [&](const Brush& brush) {
        return !brush.table.empty() && std::ranges::find(parts, brush.table.begin().key(), &Field::name) == parts.end();
    });
    return brushes;
}

std::vector<Brush> file_brushes(const fs::path& folder) {
    std::vector<Brush> brushes;
    std::error_code error;
    for (fs::recursive_directory_iterator walk(folder, error), end; !error && walk != end; walk.increment(error)) {
        const std::string extension = lower_case(walk->path().extension().string());
        if (walk->path().filename().string().starts_with('.')) {
            walk.disable_recursion_pending();
        } else if (extension == ".gltf" || extension == ".glb") {
            const std::string file = walk->path().lexically_relative(folder).generic_string();
            std::string name = walk->path().stem().string();
            std::ranges::replace_if(
                name, [](char letter) { return letter == '.' || letter == '#' || letter == ' '; }, '_');
            brushes.push_back({file, name, {{"model", name}, {"collider", Json::object()}}, 0, file});
        }
    }
    std::ranges::sort(brushes, {}, &Brush::label);
    return brushes;
}

}  // namespace

void Palette::gather(Workbench& bench) {
    std::vector<Brush> prefabs;
    for (const std::string& name : bench.catalogue().list({"prefab"})) {
        prefabs.push_back({name, name, {{"prefab", name}}});
    }
    std::vector<Brush> models;
    for (const std::string& name : bench.catalogue().list({"model"})) {
        models.push_back({name, name, {{"model", name}, {"collider", Json::object()}}});
    }
    groups_ = {{"Blockout", blockout_brushes()},
               {"Unseen", marker_brushes(bench.registry)},
               {"Prefabs", std::move(prefabs)},
               {"Models", std::move(models)},
               {"glTF files", file_brushes(bench.project.folder())}};
}

void Palette::draw(Workshop& shop) {
    Workbench& bench = shop.bench;
    if (std::exchange(gathered_, bench.revision()) != bench.revision()) {
        gather(bench);
    }
    search_field("palette search", search_, "Search");
    const Pane pane("brushes");
    const Within searching(search_.empty() ? "" : "found");
    for (const auto& [title, brushes] : groups_) {
        const auto count =
            std::ranges::count_if(brushes, [&](const Brush& brush) { return matches(brush.label, search_); });
        if ((count == 0 && !search_.empty()) ||
            !fold(title, title, count < 20 || !search_.empty(), std::to_string(count))) {
            continue;
        }
        const Within within(title);
        ImGui::Indent();
        if (brushes.empty()) {
            paragraph("Those in the game's folder show here.");
        }
        for (const Brush& brush : brushes) {
            const bool is_chosen = shop.brush && shop.brush->label == brush.label && shop.brush->table == brush.table;
            if (matches(brush.label, search_) && row(title + " " + brush.label, brush.label, is_chosen)) {
                shop.brush = is_chosen ? std::nullopt : std::optional(brush);
                bench.select({});
            }
        }
        ImGui::Unindent();
    }
}

}  // namespace enfilade::editor
