#include "puzzle/parts/lookalikes.hpp"

#include "base/text.hpp"

namespace mazebook::puzzle {

std::vector<std::string> lookalikes_of(std::string_view letter) {
  // Each group is a character and its lookalikes. None is so alike in print as to be unfair, as l and I, or O and 0.
  static const std::vector<std::string> groups = split(
      "aeodc bdpqh ceoa dbpqa ecao ftrk gqpyj hnbk ijtr jigy kxhb ltfh mnwuh numhr oace pqbdg qpgdb rnvt szce tfjk "
      "unvwy vwuy wmvu xkzy yvgj zsxn AVHR BDPRE CGOD DOBP EFBL FEPT GCOQ HNAK ITLJ JLUT KXRH LJTE MNWH NMZH OQCDG "
      "PRBFD QOGC RPBK SZGC TFLY UVJN VUYW WMVN XKYZ YVXT ZSNX 0869 1742 2573 3852 4971 5263 6985 7124 8369 9684",
      ' ');
  std::vector<std::string> lookalikes;
  for (const std::string& group : groups) {
    if (letter != group.substr(0, 1)) continue;
    for (const char other : group.substr(1)) lookalikes.emplace_back(1, other);
  }
  return lookalikes;
}

}  // namespace mazebook::puzzle
