#include <fstream>
#include <set>

#include <gtest/gtest.h>

#include "core/text.hpp"
#include "support/checkout.hpp"

namespace enfilade::test {
namespace {

/// The lines of a Markdown page, without its listings.
std::vector<std::string> prose_of(const std::filesystem::path& page) {
    std::ifstream file(page);
    std::vector<std::string> lines;
    bool in_listing = false;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("```")) {
            in_listing = !in_listing;
        } else if (!in_listing) {
            lines.push_back(line);
        }
    }
    return lines;
}

/// Of its headings, as forges make them.
std::set<std::string> anchors_of(const std::filesystem::path& page) {
    std::set<std::string> anchors;
    for (const std::string& line : prose_of(page)) {
        if (line.starts_with('#')) {
            std::string anchor = lower_case(line.substr(line.find(' ') + 1));
            std::ranges::replace(anchor, ' ', '-');
            std::erase_if(anchor, [](unsigned char c) { return std::ispunct(c) != 0 && c != '-' && c != '_'; });
            std::string unique = anchor;
            for (int namesakes = 1; !anchors.insert(unique).second; ++namesakes) {
                unique = anchor + "-" + std::to_string(namesakes);
            }
        }
    }
    return anchors;
}

std::vector<std::string> links_of(const std::filesystem::path& page) {
    std::vector<std::string> links;
    for (const std::string& line : prose_of(page)) {
        for (std::size_t at = line.find("]("); at != std::string::npos; at = line.find("](", at + 1)) {
            links.push_back(line.substr(at + 2, line.find(')', at) - at - 2));
        }
    }
    std::erase_if(links, [](const std::string& link) { return link.starts_with("http"); });
    return links;
}

TEST(Manual, EveryLinkLeadsSomewhereAndTheReadmeListsEveryPage) {
    const std::filesystem::path root = checkout();
    std::vector pages{root / "README.md", root / "CONTRIBUTING.md"};
    for (const char* folder : {"docs", "examples"}) {
        std::ranges::copy_if(std::filesystem::recursive_directory_iterator(root / folder), std::back_inserter(pages),
                             [](const auto& entry) { return entry.path().extension() == ".md"; });
    }
    std::map<std::filesystem::path, std::set<std::string>> anchors;
    for (const auto& page : pages) {
        anchors[page] = anchors_of(page);
    }
    const std::vector<std::string> listed = links_of(pages.front());
    for (const auto& page : pages) {
        for (const std::string& link : links_of(page)) {
            const std::size_t mark = link.find('#');
            const auto target = mark == 0 ? page : (page.parent_path() / link.substr(0, mark)).lexically_normal();
            EXPECT_TRUE(exists(target) &&
                        (mark == std::string::npos || anchors[target].contains(link.substr(mark + 1))))
                << page << " links to " << link;
        }
        EXPECT_TRUE(page.parent_path() != root / "docs" ||
                    std::ranges::count(listed, page.lexically_relative(root).string()) > 0)
            << "the README does not list " << page;
    }
}

}  // namespace
}  // namespace enfilade::test
