#include "content/toml_survey.hpp"

#include <algorithm>

#include "content/limits.hpp"

namespace enfilade {
namespace {

/// The last byte of the quoted text that opens at `start`.
std::size_t closing_quote(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string_view three = quote == '"' ? R"(""")" : "'''";
    const std::string_view mark = text.substr(start).starts_with(three) ? three : three.substr(0, 1);
    for (std::size_t at = start + mark.size(); at < text.size(); ++at) {
        if (quote == '"' && text[at] == '\\') {
            ++at;
        } else if (text[at] == quote && text.substr(at).starts_with(mark)) {
            // A long text may end in quotes of its own.
            return mark.size() == 1 ? at : std::min(text.find_first_not_of(quote, at), text.size()) - 1;
        }
    }
    return text.size();
}

}  // namespace

TomlSurvey survey_toml(std::string_view text) {
    TomlSurvey survey;
    int brackets = 0;
    int dots = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        switch (text[at]) {
            case '"':
            case '\'':
                at = closing_quote(text, at);
                break;
            case '#':
                at = std::min(text.find('\n', at), text.size()) - 1;
                break;
            case '.':
                ++dots;
                break;
            case '[':
            case '{':
                ++brackets;
                dots = 0;
                break;
            case ']':
            case '}':
                // The last item of a list, or each table of a header.
                survey.values += text[at] == ']' ? 1 + dots : 0;
                --brackets;
                dots = 0;
                break;
            case '=':
                survey.values += 1 + dots;
                dots = 0;
                break;
            case ',':
                ++survey.values;
                dots = 0;
                break;
            case '\n':
                dots = 0;
                break;
            default:
                break;
        }
        if (std::max(brackets, dots) > limits::nesting) {
            survey.too_deep_at = at;
            break;
        }
    }
    return survey;
}

}  // namespace enfilade
