from paraset.encoding.model import MaskedModel
from paraset.pipeline.job import logged
from paraset.training.material import read_material
from paraset.training.stored_surroundings import store_surroundings

with logged(snakemake.log[0]):
    model = MaskedModel(snakemake.params.model, **snakemake.params.runtime)
    store_surroundings(model, read_material(snakemake.input.words), snakemake.output[0])
