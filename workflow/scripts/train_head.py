from paraset.encoding.device import choose_device, choose_precision
from paraset.encoding.model import MaskedModel
from paraset.pipeline.job import logged
from paraset.settings import EncoderTraining
from paraset.training.batches import stored_words
from paraset.training.encoder_training import train_encoder
from paraset.training.material import read_material

with logged(snakemake.log[0]):
    out = snakemake.output[0]
    shards = zip(snakemake.input.words, snakemake.input.surroundings, strict=True)
    words = [word for path, folder in shards for word in stored_words(read_material(path), folder)]
    device = snakemake.params.device
    precision = choose_precision(snakemake.params.precision, choose_device(device))
    model = MaskedModel(snakemake.params.model, device=device, precision="bf16" if precision == "bf16" else "fp32")
    train_encoder(model, words, EncoderTraining(**snakemake.params.settings), f"{out}.checkpoint.npz").save(out)
