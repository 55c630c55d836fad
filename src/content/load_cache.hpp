#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "content/node.hpp"
#include "enfilade/core/type.hpp"

namespace enfilade {

/// A TOML file, read. Its nodes point to its source.
struct ParsedFile {
    /// As it was read.
    std::string text;
    SourceFile source;
    std::optional<Node> table;
};

/// What a preparation step made of a definition, and all that it made that from.
struct PreparedWork {
    struct File {
        std::string path;
        std::uint64_t hash = 0;
    };

    std::vector<Value> parts;
    std::vector<File> files;
    std::vector<std::pair<const void*, std::shared_ptr<const void>>> kept;
};

/// The latest value under each name. Threads may share it.
template <class T>
class LatestByName {
public:
    [[nodiscard]] std::shared_ptr<const T> find(const std::string& name) const {
        const std::scoped_lock lock(mutex_);
        const auto found = values_.find(name);
        return found == values_.end() ? nullptr : found->second;
    }

    void put(const std::string& name, std::shared_ptr<const T> value) {
        const std::scoped_lock lock(mutex_);
        values_[name].swap(value);
    }

private:
    mutable std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const T>> values_;
};

/// Work that one load leaves for the next. It is used only where its input is the same byte for byte, so a load gives
/// the same content and problems with a cache as without. Threads may share it, and what is loaded may outlive it.
struct LoadCache {
    /// By path.
    LatestByName<ParsedFile> files;
    LatestByName<PreparedWork> models;
};

}  // namespace enfilade
