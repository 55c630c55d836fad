#include "study/shelf.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "study/stimuli.hpp"
#include "world/durable.hpp"

namespace enfilade {
namespace {

bool is_there(const Result<std::filesystem::path>& file) {
    std::error_code ignored;
    return file && exists(symlink_status(*file, ignored));
}

}  // namespace

StudyShelf::StudyShelf(const Content& content, const Result<UserFolders>& folders)
    : content_(content), folder_(folders ? Result(folders->config / "studies") : folders.error()) {}

Result<std::filesystem::path> StudyShelf::file_for(std::string_view name) const {
    const Result<std::string> checked = checked_name(name);
    if (!checked || !folder_) {
        return checked ? folder_.error() : checked.error();
    }
    if (checked->find_first_of("/\\") != std::string::npos || checked->starts_with('.') ||
        checked->ends_with(".toml")) {
        return Error{"the name " + in_quotes(name) + " must not have a slash, begin with a dot or end in .toml"};
    }
    return *folder_ / (*checked + ".toml");
}

Error StudyShelf::unknown(std::string_view name) const {
    const std::vector<Entry> all = list();
    std::vector<std::string_view> names;
    std::ranges::transform(all, std::back_inserter(names), &Entry::name);
    return {"there is no configuration " + in_quotes(name) + suggest(name, names)};
}

Result<std::filesystem::path> StudyShelf::own_file(std::string_view name) const {
    if (const Result<std::filesystem::path> file = file_for(name); !file || is_there(file)) {
        return file;
    }
    return content_.index_of(StudyId::kind, name)
               ? Error{in_quotes(name) + " comes with the game and cannot be changed; make a copy, and change that"}
               : unknown(name);
}

std::vector<StudyShelf::Entry> StudyShelf::list() const {
    std::vector<Entry> all;
    std::error_code error;
    if (folder_) {
        for (std::filesystem::directory_iterator at(*folder_, error), end; !error && at != end; at.increment(error)) {
            if (at->path().extension() == ".toml" && file_for(at->path().stem().string())) {
                all.push_back({at->path().stem(), at->path()});
            }
        }
    }
    for (const Definition& study : content_.all(StudyId::kind)) {
        if (!is_there(file_for(study.name()))) {
            all.push_back({study.name()});
        }
    }
    std::ranges::sort(all, {}, [](const Entry& entry) { return std::pair(!entry.file.empty(), entry.name); });
    return all;
}

Result<StudyDraft> StudyShelf::draft(std::string_view config, std::span<const std::string> settings) const {
    const Result<std::filesystem::path> own = file_for(config);
    const Result<StudyId> shipped = content_.find<StudyId>(config);
    const std::filesystem::path file = is_there(own) ? *own : shipped ? "" : config;
    if (!shipped && own && !is_there(file)) {
        return unknown(config);
    }
    const Result<StudyId> base = file.empty() ? shipped : content_.find<StudyId>(standard);
    StudyDraft draft(content_, base ? content_[*base].get<Study>() : Study(),
                     file.empty() ? std::string(config) : file.string());
    Result<> result = file.empty() && shipped ? Result<>() : draft.read(file);
    for (auto setting = settings.begin(); result && setting != settings.end(); ++setting) {
        result = draft.set(*setting);
    }
    return result ? Result<StudyDraft>(std::move(draft)) : result.error();
}

Result<Study> StudyShelf::open(std::string_view config, std::span<const std::string> settings) const {
    const Result<StudyDraft> drafted = draft(config, settings);
    return drafted ? drafted->finish() : drafted.error();
}

Result<> StudyShelf::store(const std::filesystem::path& file, const Result<Study>& study) const {
    if (!study) {
        return study.error();
    }
    const Result<std::vector<Stimulus>> stimuli = list_stimuli(content_, *study);
    const auto plan = stimuli ? plan_for(*study, *stimuli, "") : stimuli.error();
    const std::string text = study_text(content_, *study);
    return plan ? write_durably(file, std::as_bytes(std::span(text))) : plan.error();
}

Result<> StudyShelf::create(std::string_view name, std::string_view from) const {
    const Result<std::filesystem::path> file = file_for(name);
    if (!file) {
        return file.error();
    }
    const FolderLock lock(*folder_);
    if (is_there(file) || content_.index_of(StudyId::kind, trimmed(name))) {
        return Error{"there is a configuration " + in_quotes(name) + " already"};
    }
    return lock.held() ? store(*file, open(from)) : lock.held();
}

Result<> StudyShelf::change(std::string_view name, std::span<const std::string> settings) const {
    const Result<std::filesystem::path> file = own_file(name);
    if (!file) {
        return file.error();
    }
    const FolderLock lock(*folder_);
    return lock.held() ? store(*file, open(name, settings)) : lock.held();
}

Result<> StudyShelf::remove(std::string_view name) const {
    const Result<std::filesystem::path> file = own_file(name);
    if (!file) {
        return file.error();
    }
    std::error_code error;
    std::filesystem::remove(*file, error);
    return error ? Error{file->string() + ": cannot delete it: " + error.message()} : Result<>();
}

}  // namespace enfilade
