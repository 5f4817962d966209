#pragma once

#include <zip.h>

#include <map>
#include <string>

#include "support/files.hpp"

namespace tandem {

/// By their paths in an archive.
using Parts = std::map<std::string, std::string>;

/// The parts of a workbook with a hidden sheet, a sheet of notes and a sheet "Data" with these rows.
inline Parts workbook_parts(const std::string& rows) {
  return {
      {"xl/workbook.xml", R"(<workbook xmlns:r="r"><sheets><sheet name="Old" state="hidden" r:id="n"/>
         <sheet name="Notes" r:id="n"/><sheet name="Data" r:id="d"/></sheets></workbook>)"},
      {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="n" Target="notes.xml"/>
         <Relationship Id="d" Target="/xl/data.xml"/>
         <Relationship Id="s" Type="x/sharedStrings" Target="strings.xml"/></Relationships>)"},
      {"xl/strings.xml",
       R"(<sst><si><t>id</t></si><si><r><t>R&amp;</t></r><r><t>D </t></r><rPh><t>x</t></rPh></si></sst>)"},
      {"xl/notes.xml", R"(<x:sheetData xmlns:x="x"><x:row><x:c t="str"><x:v>About</x:v></x:c></x:row></x:sheetData>)"},
      {"xl/data.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}};
}

inline std::string zipped(const Parts& parts) {
  const TemporaryFolder folder;
  const std::string path = folder.path() / "book.xlsx";
  zip_t* archive = zip_open(path.c_str(), ZIP_CREATE, nullptr);
  for (const auto& [name, xml] : parts) {
    zip_file_add(archive, name.c_str(), zip_source_buffer(archive, xml.data(), xml.size(), 0), 0);
  }
  zip_close(archive);
  return *read_file(path, max_file_mb);
}

}  // namespace tandem
