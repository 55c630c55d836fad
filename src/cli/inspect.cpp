#include "cli/running.hpp"
#include "core/text.hpp"
#include "enfilade/content/model.hpp"
#include "world/stored_file.hpp"

namespace enfilade {
namespace {

Json heading(const std::filesystem::path& file, const FileFormat& format, const Save& save) {
    return {{"kind", format.noun},
            {"format", stored_version(file, format).value_or(0)},
            {"program_version", save.program_version},
            {"game", save.game}};
}

Result<Json> describe_save(const std::filesystem::path& file) {
    const Result<Save> save = read_save(file);
    if (!save) {
        return save.error();
    }
    Json json = heading(file, save_format, *save);
    json.update(summary_of(*save));
    return json;
}

Result<Json> describe_recording(const std::filesystem::path& file) {
    const Result<Recording> recording = read_recording(file);
    if (!recording) {
        return recording.error();
    }
    const Save& start = recording->takes.front().start;
    Json json = heading(file, recording_format, start);
    json.update({{"level", start.level},
                 {"seed", start.seed},
                 {"first_tick", start.tick},
                 {"ticks", recording->ticks()},
                 {"takes", recording->takes.size()},
                 {"build", recording->build},
                 {"content_hash", hash_text(recording->content_hash)},
                 {"overrides", recording->overrides}});
    return json;
}

Result<Json> describe_model(const std::filesystem::path& file) {
    const Result<Model> model = read_model(file);
    if (!model) {
        return model.error();
    }
    const auto point = [](const Vec3& value) { return to_json(type_of<Vec3>(), {}, &value, nullptr, WithState::no); };
    const Extent bounds = extent_of(*model);
    Json parts = Json::array();
    for (const Model::Node& node : model->nodes) {
        if (!node.name.empty()) {
            parts.push_back(node.name);
        }
    }
    Json clips = Json::array();
    for (const AnimationClip& clip : model->clips) {
        clips.push_back(clip.name);
    }
    return Json{{"kind", "model"},
                {"triangles", triangle_count(*model)},
                {"bounds", {{"min", point(bounds.min)}, {"max", point(bounds.max)}}},
                {"parts", parts},
                {"clips", clips}};
}

Result<Json> describe_file(const std::filesystem::path& file) {
    const std::string extension = lower_case(file.extension().string());
    if (stored_version(file, recording_format)) {
        return describe_recording(file);
    }
    if (!stored_version(file, save_format) && (extension == ".gltf" || extension == ".glb")) {
        return describe_model(file);
    }
    Result<Json> json = describe_save(file);
    if (json.error().message.ends_with("not an Enfilade save")) {
        return Error{file.string() + ": this is not a save, a recording, or a model (.gltf or .glb)"};
    }
    return json;
}

class Inspect final : public Subcommand {
    void declare(Arguments& arguments, Context& /*context*/) override {
        arguments.about("Describe a save, a recording or a glTF model", "enfilade inspect doorway.glb");
        arguments.text("FILE", "", file_, "The file");
        arguments.require("FILE");
    }

    Exit run(Context& context) override {
        const Result<Json> json = describe_file(*file_);
        if (!json) {
            return context.fail(json.error());
        }
        print(*json, context);
        return Exit::done;
    }

    std::optional<std::string> file_;
};

}  // namespace

std::unique_ptr<Subcommand> inspect_command() {
    return std::make_unique<Inspect>();
}

}  // namespace enfilade
