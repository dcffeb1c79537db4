package bandmate.pet.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormsTest {
    @ParameterizedTest
    @CsvSource({
        "Lowkey, low_key",
        "Ruby_Cream_Strawberry_Sweet, ruby_cream",
        "Ruby_Cream_Berry_Sweet, ruby cream berry sweet"
    })
    void aFormIsFoundAsSpriteCollabSpellsIt(String real, String typed) {
        Forms forms = new Forms(
                Species.all().get(0), new TreeMap<>(Map.of(1, "Ruby_Swirl_Strawberry_Sweet", 2, real)), Set.of());

        assertThat(forms.find(typed)).contains(2);
        assertThat(forms.find("ruby")).isEmpty();
    }
}
